// three lights the bricks. These pieces, hooked into its materials, give them their shape and finish.

const BOX_VERTEX = /* glsl */ `
  uniform highp sampler2D boxTable;
  attribute float row;
  attribute float column;
  vec3 corner;
  vec3 size;
  vec4 tint;
  void readBox() {
    vec4 first = texelFetch(boxTable, ivec2(2.0 * column, row), 0);
    vec4 second = texelFetch(boxTable, ivec2(2.0 * column + 1.0, row), 0);
    corner = first.xyz;
    size = second.xyz;
    tint = vec4(vec3((ivec3(first.w) >> ivec3(0, 8, 16)) & 255) / 255.0, second.w);
  }
  /** Moves the unit cube's halves apart, so that its bevels keep their width. A hair's gap parts bricks. */
  vec3 fromMiddle() {
    return position + sign(position) * (max(size, 0.2) - 1.03) / 2.0;
  }
  vec3 onBox() {
    return corner + size / 2.0 + fromMiddle();
  }
`;

/** What both looks know of the light at a point of a brick, besides three's lights. */
const SURROUNDINGS = /* glsl */ `
  uniform mediump sampler3D occupancy;
  uniform vec3 occupancyCorner;
  uniform vec3 occupancyScale;
  uniform vec3 glowColour;
  uniform float shine;

  /** How solid and how glowing it is at a point, in cells 2^coarseness wide. */
  vec2 sense(vec3 point, float coarseness) {
    return textureLod(occupancy, (point - occupancyCorner) * occupancyScale, coarseness).rg;
  }

  struct Shading {
    /** The shares of the sky's light and of the lamps' that arrive. */
    float sky;
    float lamps;
    /** The brick's own glow, and that of others which falls on it. */
    vec3 glow;
  };

  /** "near" is what was sensed right beside the surface. */
  Shading shadingAt(vec3 point, vec3 outward, vec2 near, vec3 paint, float ownGlow) {
    vec2 middle = sense(point + outward * 1.5, 1.0);
    vec2 far = sense(point + outward * 3.0 + vec3(0.0, 0.0, 1.0), 2.0);
    float open = (1.0 - near.r) * (1.0 - 0.6 * near.r) * (1.0 - 0.8 * middle.r) * (1.0 - 0.7 * far.r);
    vec3 bounce = glowColour * (3.2 * middle.g + 3.2 * far.g + 1.0 * near.g) * (1.0 - ownGlow);
    // Squaring deepens the colour, so that a glowing brick keeps its shaded sides.
    vec3 glow = paint * (0.3 + 0.7 * paint) * ownGlow * mix(0.5, 1.0, open) + bounce * (0.08 + paint);
    return Shading(mix(0.14, 1.0, open), mix(0.3, 1.0, open), shine * glow);
  }
`;

/** Distance dims a brick, but never hides it. */
const DIMMING = /* glsl */ `
  vec3 dimmed(vec3 colour, float depth) {
    return mix(colour, fogColor, 0.8 * saturate((depth - fogNear) / (fogFar - fogNear)));
  }
`;

/** "pixel" is a pixel's width in cubes, at the target. The scores fade out as the cubes shrink. */
const SCORING = /* glsl */ `
  uniform float pixel;
  float scored(float toSeam) {
    return 1.0 - max(0.0, 0.24 - 2.4 * pixel) * max(0.0, 1.0 - toSeam / (0.01 + pixel));
  }
`;

const FULL_VARYINGS = /* glsl */ `
  varying vec3 vPoint;
  varying vec3 vFromMiddle;
  flat varying vec3 vHalf;
  flat varying vec4 vTint;
`;

export const DEPTH_VERTEX = {
  head: BOX_VERTEX,
  begin_vertex: 'readBox(); vec3 transformed = onBox();',
};

export const FULL_VERTEX = {
  head: /* glsl */ `
    #include <colorspace_pars_fragment>
    ${BOX_VERTEX}
    ${FULL_VARYINGS}
  `,
  begin_vertex: /* glsl */ `
    readBox();
    vec3 transformed = vPoint = onBox();
    vFromMiddle = fromMiddle();
    vHalf = size / 2.0;
    vTint = sRGBTransferEOTF(tint);
  `,
};

export const FULL_FRAGMENT = {
  head: `${FULL_VARYINGS} ${SURROUNDINGS} ${DIMMING} ${SCORING} uniform float bevel;`,
  // Rounds the shading at the edges, and scores the faces into unit cubes.
  normal_fragment_begin: /* glsl */ `
    vec3 core = max(vHalf - bevel, 0.0);
    vec3 outward = normalize(vFromMiddle - clamp(vFromMiddle, -core, core));
    vec3 normal = mat3(viewMatrix) * outward;
    vec3 inCubes = vec3((vPoint - occupancyCorner).xy, vFromMiddle.z + vHalf.z);
    vec3 toSeam = abs(fract(inCubes + 0.5) - 0.5) + step(0.7, abs(outward));
    diffuseColor.rgb = vTint.rgb * pow2(scored(min(toSeam.x, min(toSeam.y, toSeam.z))));
  `,
  aomap_fragment: /* glsl */ `
    vec2 near = sense(vPoint + outward * 0.54, 0.0);
    Shading shading = shadingAt(vPoint, outward, near, diffuseColor.rgb, vTint.a);
    reflectedLight.indirectDiffuse *= shading.sky;
    reflectedLight.directDiffuse *= shading.lamps;
    reflectedLight.directSpecular *= shading.sky;
    totalEmissiveRadiance = shading.glow;
  `,
  fog_fragment: 'gl_FragColor.rgb = dimmed(gl_FragColor.rgb, vFogDepth);',
};

/** The same lights as three's Lambert material, but summed at the corners and not for each pixel. */
const LIT_AT_CORNERS = /* glsl */ `
  #include <common>
  #include <colorspace_pars_fragment>
  #include <lights_pars_begin>

  /** The sun comes first among the lights. "sunlit" stands in for its shadow. */
  vec3 lightOn(vec3 outward, float sky, float lamps, float sunlit) {
    vec3 facing = mat3(viewMatrix) * outward;
    vec3 sun = directionalLights[0].color * saturate(dot(facing, directionalLights[0].direction));
    vec3 rim = directionalLights[1].color * saturate(dot(facing, directionalLights[1].direction));
    vec3 fromSky = getHemisphereLightIrradiance(hemisphereLights[0], facing);
    return RECIPROCAL_PI * (sky * fromSky + lamps * (sunlit * sun + rim));
  }

  vec3 encoded(vec3 colour) {
    return sRGBTransferOETF(vec4(colour, 1.0)).rgb;
  }
`;

const SKETCH_VARYINGS = /* glsl */ `
  varying vec3 vColour;
  /** Along the face's two sides: from its middle, from its corner in whole cubes, and its half size. */
  varying vec4 vOnFace;
  flat varying vec2 vHalf;
`;

export const SKETCH_VERTEX = /* glsl */ `
  ${LIT_AT_CORNERS}
  uniform vec3 fogColor;
  uniform float fogNear;
  uniform float fogFar;
  uniform vec3 toSun;
  /** The direction to the viewer, and the pane's convergence. */
  uniform vec4 eye;
  ${BOX_VERTEX} ${SURROUNDINGS} ${DIMMING} ${SKETCH_VARYINGS}

  vec2 alongFace(vec3 vector) {
    return abs(normal.x) > 0.5 ? vector.yz : abs(normal.y) > 0.5 ? vector.xz : vector.xy;
  }

  void main() {
    readBox();
    vec3 middle = corner + size / 2.0;
    vec3 mirror = 2.0 * step(eye.w * middle, eye.xyz) - 1.0;
    vec3 outward = mirror * normal;
    vec3 point = middle + mirror * fromMiddle();
    vec4 inView = modelViewMatrix * vec4(point, 1.0);
    vec3 paint = sRGBTransferEOTF(tint).rgb;
    // A corner speaks for its quarter of the face.
    vec3 inside = mix(point, middle + outward * size / 2.0, 0.4);
    Shading shading = shadingAt(inside, outward, sense(inside + outward * 0.54, 0.0), paint, tint.a);
    float sunlit = max(0.0, 1.0 - 2.8 * sense(inside + outward + toSun * 2.5, 1.0).r);
    vec3 lit = paint * lightOn(outward, shading.sky, shading.lamps, sunlit) + shading.glow;
    vColour = dimmed(encoded(lit), -inView.z);
    vec3 inCubes = vec3((point - occupancyCorner).xy, point.z - corner.z);
    vOnFace = vec4(alongFace(fromMiddle()), alongFace(inCubes));
    vHalf = alongFace(size / 2.0);
    gl_Position = projectionMatrix * inView;
  }
`;

export const SKETCH_FRAGMENT = /* glsl */ `
  ${SKETCH_VARYINGS} ${SCORING}
  void main() {
    vec2 toSeam = abs(fract(vOnFace.zw + 0.5) - 0.5);
    vec2 toEdge = vHalf - abs(vOnFace.xy);
    float edge = max(0.0, 1.0 - min(toEdge.x, toEdge.y) / (0.03 + pixel));
    gl_FragColor = vec4(vColour * scored(min(toSeam.x, toSeam.y)) * (1.0 - 0.2 * edge), 1.0);
  }
`;

export const SKETCH_FLOOR_VERTEX = /* glsl */ `
  ${LIT_AT_CORNERS}
  uniform vec3 paint;
  varying vec4 vColour;
  void main() {
    vColour = vec4(encoded(paint * lightOn(normal, 1.0, 1.0, 1.0)), color.a);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

export const SKETCH_FLOOR_FRAGMENT = /* glsl */ `
  varying vec4 vColour;
  void main() {
    gl_FragColor = vColour;
  }
`;

export const GLASS_VERTEX = /* glsl */ `
  ${BOX_VERTEX}
  varying vec3 vToEdge;
  varying vec3 vToOtherEdge;
  flat varying vec3 vColour;
  void main() {
    readBox();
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
    gl_FragColor = vec4(vColour, opacity * (1.0 + 6.0 * edge));
  }
`;

/** A soft disc that faces the viewer, round a box. */
export const HALO_VERTEX = /* glsl */ `
  ${BOX_VERTEX}
  varying vec2 vFromMiddle;
  flat varying vec3 vColour;
  void main() {
    readBox();
    vFromMiddle = 2.0 * position.xy;
    vColour = tint.rgb * tint.rgb * tint.a * tint.a;
    vec4 inView = modelViewMatrix * vec4(corner + size / 2.0, 1.0);
    gl_Position = projectionMatrix * (inView + vec4(3.4 * vFromMiddle, 0.0, 0.0));
  }
`;

export const HALO_FRAGMENT = /* glsl */ `
  uniform float opacity;
  varying vec2 vFromMiddle;
  flat varying vec3 vColour;
  void main() {
    float inside = max(0.0, 1.0 - dot(vFromMiddle, vFromMiddle));
    vec3 light = vColour * opacity * inside * inside * inside;
    gl_FragColor = vec4(light, max(light.r, max(light.g, light.b)));
  }
`;
