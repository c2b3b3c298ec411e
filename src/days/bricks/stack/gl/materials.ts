import {
  GreaterDepth,
  MeshDepthMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  ShaderMaterial,
  type IUniform,
  type Material,
} from 'three';
import * as glsl from './shaders.ts';

type Uniforms = Record<string, IUniform>;

export interface BrickMaterials {
  draft: Material;
  full: Material;
  /** For the shadow map. */
  depth: Material;
  glass: ShaderMaterial;
  /** For the parts of a brick that others hide. */
  hidden: ShaderMaterial;
}

export function brickMaterials(uniforms: Uniforms): BrickMaterials {
  const depth = new MeshDepthMaterial();
  depth.onBeforeCompile = (shader) => {
    shader.vertexShader = hook(shader.vertexShader, glsl.BOX_VERTEX, {
      begin_vertex: 'vec3 transformed = onBox();',
    });
  };
  return {
    draft: finish(Object.assign(new MeshLambertMaterial(), { defines: { DRAFT: '' } }), uniforms),
    full: finish(new MeshPhongMaterial({ shininess: 36, specular: '#3c3c3c' }), uniforms),
    depth,
    glass: glass(uniforms),
    hidden: Object.assign(glass(uniforms), { depthFunc: GreaterDepth }),
  };
}

/** Puts `head` before `main`, and our own code in place of some of three's named chunks. */
function hook(source: string, head: string, chunks: Record<string, string>): string {
  return source
    .replace('void main()', `${head}\nvoid main()`)
    .replaceAll(/#include <(\w+)>/g, (include, name: string) => chunks[name] ?? include);
}

function finish(material: Material, uniforms: Uniforms): Material {
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = hook(
      shader.vertexShader,
      `#include <colorspace_pars_fragment>\n${glsl.VERTEX_HEAD}`,
      { begin_vertex: glsl.VERTEX_BODY },
    );
    shader.fragmentShader = hook(shader.fragmentShader, glsl.FRAGMENT_HEAD, {
      normal_fragment_begin: glsl.FRAGMENT_SURFACE,
      aomap_fragment: glsl.FRAGMENT_SHADING,
      fog_fragment: glsl.FRAGMENT_FOG,
    });
  };
  return material;
}

function glass({ pixel }: Uniforms): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader: glsl.GLASS_VERTEX,
    fragmentShader: glsl.GLASS_FRAGMENT,
    uniforms: { pixel, opacity: { value: 1 } },
    transparent: true,
    depthWrite: false,
  });
}
