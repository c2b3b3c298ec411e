import {
  CustomBlending,
  DoubleSide,
  GreaterDepth,
  MeshDepthMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  OneFactor,
  OneMinusDstAlphaFactor,
  ShaderMaterial,
  UniformsLib,
  UniformsUtils,
  type Color,
  type IUniform,
  type Material,
} from 'three';
import type { Finish } from './look.ts';
import * as glsl from './shaders.ts';

type Uniforms = Record<string, IUniform>;

export interface BrickMaterials {
  sketch: Material;
  full: Material;
  /** For the shadow map. */
  depth: Material;
  glass: ShaderMaterial;
  /** For the parts of a brick that others hide. */
  hidden: ShaderMaterial;
  /** The light round a glowing brick. */
  halo: ShaderMaterial;
}

export function brickMaterials(uniforms: Uniforms): BrickMaterials {
  const depth = new MeshDepthMaterial();
  depth.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = hook(shader.vertexShader, glsl.DEPTH_VERTEX);
  };
  const full = new MeshPhongMaterial({ shininess: 30, specular: '#404040' });
  full.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = hook(shader.vertexShader, glsl.FULL_VERTEX);
    shader.fragmentShader = hook(shader.fragmentShader, glsl.FULL_FRAGMENT);
  };
  const sketch = new ShaderMaterial({
    vertexShader: glsl.SKETCH_VERTEX,
    fragmentShader: glsl.SKETCH_FRAGMENT,
    uniforms: { ...UniformsUtils.merge([UniformsLib.lights, UniformsLib.fog]), ...uniforms },
    lights: true,
    fog: true,
    side: DoubleSide,
  });
  // It blends without being transparent, so that three draws it among the solid meshes.
  const hidden = glass(uniforms);
  hidden.setValues({
    depthFunc: GreaterDepth,
    transparent: false,
    blending: CustomBlending,
    blendSrcAlpha: OneFactor,
  });
  const halo = new ShaderMaterial({
    vertexShader: glsl.HALO_VERTEX,
    fragmentShader: glsl.HALO_FRAGMENT,
    uniforms: { ...uniforms, opacity: { value: 1 } },
    transparent: true,
    depthTest: false,
    // It fills only the air. The bricks nearby get their share of the glow from the occupancy.
    blending: CustomBlending,
    blendSrc: OneMinusDstAlphaFactor,
    blendDst: OneFactor,
  });
  return { sketch, full, depth, glass: glass(uniforms), hidden, halo };
}

/** Both looks of the floor take their colour from `paint`, and their opacity from the corners. */
export function floorMaterials(paint: Color): Record<Finish, Material> {
  const fading = { vertexColors: true, transparent: true, depthWrite: false, fog: false };
  const sketch = new ShaderMaterial({
    ...fading,
    vertexShader: glsl.SKETCH_FLOOR_VERTEX,
    fragmentShader: glsl.SKETCH_FLOOR_FRAGMENT,
    uniforms: { ...UniformsUtils.clone(UniformsLib.lights), paint: { value: paint } },
    lights: true,
  });
  return { sketch, full: Object.assign(new MeshLambertMaterial(fading), { color: paint }) };
}

/** Puts `head` before `main`, and our own code in place of three's chunks of the other names. */
function hook(source: string, chunks: Record<string, string>): string {
  return source
    .replaceAll(/#include <(\w+)>/g, (include, name: string) => chunks[name] ?? include)
    .replace('void main()', `${chunks.head}\nvoid main()`);
}

function glass(uniforms: Uniforms): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader: glsl.GLASS_VERTEX,
    fragmentShader: glsl.GLASS_FRAGMENT,
    uniforms: { ...uniforms, opacity: { value: 1 } },
    transparent: true,
    depthWrite: false,
  });
}
