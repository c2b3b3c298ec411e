import { useEffect, useImperativeHandle, useRef, useState, type ReactNode, type Ref } from 'react';
import { Color, Vector3, Vector4, type Mesh } from 'three';
import { clamp } from '../../../../ui/helpers/maths.ts';
import { packColour } from '../../../../ui/theme/ramp.ts';
import { FADED } from '../../colouring.ts';
import { PAINTS } from '../../paints.ts';
import type { Tower } from '../Boxes.ts';
import { fromTarget } from '../pane.ts';
import { plinthOf, standsInView } from '../plinth.ts';
import { diagonalOf, type StackScene } from '../scene.ts';
import { BEVEL, BoxGeometry } from './BoxGeometry.ts';
import { BoxTable, type Tint } from './BoxTable.ts';
import { sunOf } from './Lights.tsx';
import type { Finish, Fixture } from './look.ts';
import { brickMaterials } from './materials.ts';
import { nearestFirst } from './nearestFirst.ts';
import { Occupancy } from './Occupancy.ts';

/** Below this many pixels a cube, nobody sees that a corner is square. */
const ROUNDED_UNIT = 18;
const MOST_ROUNDED = 2_500;
/** Up to this many lit bricks among faded ones show through whatever hides them. */
const MOST_SHOWN_THROUGH = 48;
const MOST_HALOS = 2_000;

/** What the meshes are made of, which is changed in place from frame to frame. */
class Kit {
  readonly occupancy = new Occupancy();
  readonly table = new BoxTable();
  readonly uniforms = {
    ...this.table.uniforms,
    ...this.occupancy.uniforms,
    pixel: { value: 1 },
    bevel: { value: BEVEL },
    toSun: { value: new Vector3() },
    eye: { value: new Vector4() },
    glowColour: { value: new Color() },
    shine: { value: 1 },
  };
  readonly materials = brickMaterials(this.uniforms);
  readonly lit = new BoxGeometry(this.table);
  readonly faded = new BoxGeometry(this.table);
  readonly hidden = new BoxGeometry(this.table);
  readonly halos = new BoxGeometry(this.table);

  dispose(): void {
    const { occupancy, table, lit, faded, hidden, halos, materials } = this;
    for (const owned of [occupancy, table, lit, faded, hidden, halos, ...Object.values(materials)])
      owned.dispose();
  }
}

/** The bricks and their plinth: at most four meshes, whatever their number. */
export function BrickMeshes({ ref }: { ref: Ref<Fixture> }): ReactNode {
  const [kit] = useState(() => new Kit());
  const { materials, lit, faded, hidden, halos } = kit;
  const [litMesh, fadedMesh] = [useRef<Mesh>(null), useRef<Mesh>(null)];
  useImperativeHandle(ref, () => ({
    prepare(scene, tower, look): void {
      litMesh.current!.material = materials[look];
      fadedMesh.current!.material = materials[scene.glass ? 'glass' : look];
      fadedMesh.current!.castShadow = !scene.glass;
      light(kit, scene, tower);
      const glowing = glowingBoxes(scene, tower, look);
      kit.table.clear(tower.boxes.count + 1 + MOST_SHOWN_THROUGH + glowing.length);
      fill(kit, scene, tower, look);
      fillHalos(kit, scene, tower, glowing);
    },
  }));
  useEffect(() => () => kit.dispose(), [kit]);
  const solid = { customDepthMaterial: materials.depth, castShadow: true, receiveShadow: true };
  // In this order, hidden bricks show through the faded ones but not through each other.
  return (
    <>
      <mesh ref={fadedMesh} geometry={faded} {...solid} frustumCulled={false} renderOrder={1} />
      <mesh geometry={hidden} material={materials.hidden} frustumCulled={false} renderOrder={2} />
      <mesh ref={litMesh} geometry={lit} {...solid} frustumCulled={false} renderOrder={3} />
      <mesh geometry={halos} material={materials.halo} frustumCulled={false} renderOrder={4} />
    </>
  );
}

function light(kit: Kit, { colouring, palette, glass }: StackScene, tower: Tower): void {
  const { uniforms, materials } = kit;
  const { unit, ground, toViewer, convergence } = tower.pane;
  const { colours, glows = [] } = colouring;
  uniforms.pixel.value = 1 / unit;
  uniforms.bevel.value = clamp(1.3 / unit, BEVEL + 0.012, 0.2);
  uniforms.toSun.value.copy(sunOf(tower.pane));
  uniforms.eye.value.set(toViewer.x, toViewer.y, toViewer.z, convergence);
  uniforms.glowColour.value.set(colours[glows.indexOf(Math.max(...glows))] ?? 'black');
  uniforms.shine.value = palette.scheme === 'dark' ? 0.55 : 0.12;
  // A line of sight crosses more glass in a wider pile.
  materials.glass.uniforms.opacity.value = clamp(0.6 / diagonalOf(ground), 0.012, 0.1);
  materials.hidden.uniforms.opacity.value = 0.36;
  kit.occupancy.fill(tower, (shade) =>
    shade === FADED && glass ? undefined : (glows[shade] ?? 0),
  );
}

function fill({ lit, faded, hidden }: Kit, scene: StackScene, tower: Tower, look: Finish): void {
  const { pane, boxes } = tower;
  const { count, shapes, shades } = boxes;
  const { colours, glows = [] } = scene.colouring;
  const paints = PAINTS[scene.palette.scheme];
  const tints = colours.map((colour, shade) => tintOf(colour, glows[shade]));
  const fadedTint = tintOf(scene.glass ? paints.glass : paints.faded);
  let litCount = 0;
  for (let box = 0; box < count; box++) if (shades[box] !== FADED) litCount++;
  const showsThrough = !scene.glass && litCount < count && litCount <= MOST_SHOWN_THROUGH;

  const isRounded = pane.unit >= ROUNDED_UNIT && count <= MOST_ROUNDED;
  const form = look === 'sketch' ? 'half' : isRounded ? 'rounded' : 'plain';
  lit.begin(litCount + (standsInView(pane) ? 1 : 0), form);
  faded.begin(count - litCount, scene.glass ? 'plain' : form);
  hidden.begin(showsThrough ? litCount : 0, 'plain');
  for (const box of nearestFirst(tower)) {
    if (shades[box] === FADED) {
      faded.add(shapes, box, fadedTint);
    } else {
      lit.add(shapes, box, tints[shades[box]]);
      if (showsThrough) hidden.add(shapes, box, tints[shades[box]]);
    }
  }
  if (standsInView(pane)) {
    const { corner, size } = plinthOf(pane);
    const { x, y, z } = fromTarget(pane, corner);
    lit.add([x, y, z, size.x, size.y, size.z * pane.squeeze], 0, tintOf(paints.plinth));
  }
  for (const geometry of [lit, faded, hidden]) geometry.end();
}

/** The boxes that get a halo. */
function glowingBoxes(scene: StackScene, { pane, boxes }: Tower, look: Finish): number[] {
  const { glows = [] } = scene.colouring;
  // From above, they would all pile up round the edge.
  const isFromSide = pane.toViewer.z < 0.8;
  const shines = look === 'full' && scene.palette.scheme === 'dark' && boxes.isExact && isFromSide;
  const glowing: number[] = [];
  for (let box = 0; shines && box < boxes.count && glowing.length < MOST_HALOS; box++)
    if (glows[boxes.shades[box]] > 0.45) glowing.push(box);
  return glowing;
}

function fillHalos(
  { halos, materials }: Kit,
  scene: StackScene,
  { boxes }: Tower,
  glowing: number[],
): void {
  const { colours, glows = [] } = scene.colouring;
  halos.begin(glowing.length, 'card');
  for (const box of glowing) {
    const shade = boxes.shades[box];
    halos.add(boxes.shapes, box, tintOf(colours[shade], glows[shade]));
  }
  halos.end();
  // The more of them overlap, the fainter each is.
  const perLevel = glowing.length / (boxes.top - boxes.bottom);
  materials.halo.uniforms.opacity.value = 0.17 / Math.max(1, perLevel);
}

function tintOf(colour: string, glow = 0): Tint {
  return { colour: packColour(colour) & 0xff_ff_ff, glow };
}
