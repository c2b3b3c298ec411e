// three lights the bricks. These pieces, hooked into its materials, give them their shape and finish.

/** Moves the unit cube's halves apart, so that its bevels keep their width. A hair's gap parts bricks. */
export const BOX_VERTEX = /* glsl */ `
  attribute vec3 corner;
  attribute vec3 size;
  attribute vec4 tint;
  vec3 fromMiddle() {
    return position + sign(position) * (max(size, 0.15) - 1.024) / 2.0;
  }
  vec3 onBox() {
    return corner + size / 2.0 + fromMiddle();
  }
`;

const SHARED = /* glsl */ `
  uniform mediump sampler3D occupancy;
  uniform vec3 occupancyCorner;
  uniform vec3 occupancyScale;
  /** In cubes: a pixel at the target, and the bevel as it is shaded. */
  uniform float pixel;
  uniform float bevel;
  varying vec3 vInTexture;
  varying vec3 vFromMiddle;
  flat varying vec3 vHalf;
  flat varying vec3 vFace;
  flat varying vec4 vTint;
  #ifdef DRAFT
    varying vec3 vAround;
  #endif

  /** How solid and how glowing it is at a step from the surface, in cells 2^coarseness wide. */
  vec2 sense(vec3 step, float coarseness) {
    return textureLod(occupancy, (vInTexture + step) * occupancyScale, coarseness).rg;
  }

  /** How open the surface is to the sky, and how much glow falls on it. */
  vec2 surroundings(vec3 outward) {
    vec2 middle = sense(outward * 1.5, 1.0);
    vec2 far = sense(outward * 3.0 + vec3(0.0, 0.0, 1.0), 2.0);
    return vec2((1.0 - 0.9 * middle.r) * (1.0 - 0.9 * far.r), middle.g + far.g);
  }
`;

export const VERTEX_HEAD = /* glsl */ `
  ${BOX_VERTEX}
  ${SHARED}
  uniform vec3 toSun;
`;

export const VERTEX_BODY = /* glsl */ `
  vec3 transformed = onBox();
  vInTexture = transformed - occupancyCorner;
  vFromMiddle = fromMiddle();
  vHalf = size / 2.0;
  vFace = normal;
  vTint = sRGBTransferEOTF(tint);
  #ifdef DRAFT
    // About what the shadows will take away.
    float sunlit = max(0.1, 1.0 - 2.6 * sense(normal + toSun * 3.0, 2.0).r);
    vAround = vec3(surroundings(normal), sunlit);
  #endif
`;

export const FRAGMENT_HEAD = /* glsl */ `
  ${SHARED}
  uniform vec3 glowColour;
  uniform float shine;
`;

/** Rounds the shading at the edges, and scores the faces into unit cubes. */
export const FRAGMENT_SURFACE = /* glsl */ `
  vec3 core = max(vHalf - bevel, 0.0);
  vec3 outward = normalize(vFromMiddle - clamp(vFromMiddle, -core, core) + 0.001 * vFace);
  vec3 normal = mat3(viewMatrix) * outward;
  vec3 toSeam = abs(fract(vec3(vInTexture.xy, vFromMiddle.z + vHalf.z) + 0.5) - 0.5) + abs(vFace);
  float seam = max(0.0, 1.0 - min(toSeam.x, min(toSeam.y, toSeam.z)) / (0.012 + pixel));
  diffuseColor.rgb = vTint.rgb * (1.0 - max(0.0, 0.3 - 2.0 * pixel) * seam);
`;

export const FRAGMENT_SHADING = /* glsl */ `
  #ifdef DRAFT
    vec3 around = vAround;
    vec2 near = vec2(0.07, 0.0);
  #else
    vec3 around = vec3(surroundings(outward), 1.0);
    vec2 near = sense(outward * 0.56, 0.0);
  #endif
  float open = around.x * (1.0 - near.r) * (1.0 - 0.4 * near.r);
  reflectedLight.indirectDiffuse *= mix(0.12, 1.0, open);
  reflectedLight.directDiffuse *= mix(0.5, 1.0, open) * around.z;
  reflectedLight.directSpecular *= open;
  vec3 bounce = glowColour * (1.6 * around.y + 0.6 * near.g) * (1.0 - vTint.a);
  totalEmissiveRadiance =
    shine * (diffuseColor.rgb * vTint.a * mix(0.45, 1.0, open) + bounce * (0.1 + diffuseColor.rgb));
`;

/** Distance dims a brick, but never hides it. */
export const FRAGMENT_FOG = /* glsl */ `
  gl_FragColor.rgb = mix(gl_FragColor.rgb, fogColor, 0.8 * clamp((vFogDepth - fogNear) / (fogFar - fogNear), 0.0, 1.0));
`;

export const GLASS_VERTEX = /* glsl */ `
  ${BOX_VERTEX}
  varying vec3 vToEdge;
  varying vec3 vToOtherEdge;
  flat varying vec3 vColour;
  void main() {
    // Along its own normal a face is always at the edge, which must not count.
    vec3 reach = size / 2.0 + 1e3 * abs(normal);
    vToEdge = reach - fromMiddle();
    vToOtherEdge = reach + fromMiddle();
    vColour = tint.rgb * (0.85 + 0.15 * normal.z);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(onBox() + 0.012 * sign(position), 1.0);
  }
`;

export const GLASS_FRAGMENT = /* glsl */ `
  uniform float pixel;
  uniform float opacity;
  varying vec3 vToEdge;
  varying vec3 vToOtherEdge;
  flat varying vec3 vColour;
  void main() {
    vec3 toEdges = min(vToEdge, vToOtherEdge);
    float toEdge = min(toEdges.x, min(toEdges.y, toEdges.z));
    float edge = max(0.0, 1.0 - toEdge / (0.03 + pixel)) * max(0.0, 1.0 - 3.0 * pixel);
    gl_FragColor = vec4(vColour, opacity * (1.0 + 5.0 * edge));
  }
`;
