// A box needs only the three faces that point at the viewer, so the mesh has three, and `facing`
// mirrors them to the right side.

export const VERTEX_SHADER = /* glsl */ `
  uniform mat4 clipFromStack;
  uniform vec3 facing;
  uniform vec4 fogPlane;
  attribute vec3 corner;
  attribute vec3 size;
  attribute vec4 tint;
  varying vec2 onFace;
  flat varying vec2 faceSize;
  flat varying vec3 faceColour;
  varying float fog;

  void main() {
    vec3 within = mix(1.0 - position, position, facing) * size;
    onFace = normal.x > 0.5 ? within.yz : normal.y > 0.5 ? within.xz : within.xy;
    faceSize = normal.x > 0.5 ? size.yz : normal.y > 0.5 ? size.xz : size.xy;
    faceColour = tint.rgb * dot(normal, vec3(0.72, 0.92, 1.0)) + vec3(0.11, 0.1, 0.1) * normal.z;
    // A hair's gap parts neighbouring bricks.
    vec3 point = corner + within - (within / size - 0.5) * 0.03;
    fog = clamp(dot(vec4(point, 1.0), fogPlane), 0.0, 0.85);
    gl_Position = clipFromStack * vec4(point, 1.0);
  }
`;

export const FRAGMENT_SHADER = /* glsl */ `
  uniform vec3 background;
  uniform float detail;
  uniform float lineWidth;
  uniform float opacity;
  varying vec2 onFace;
  flat varying vec2 faceSize;
  flat varying vec3 faceColour;
  varying float fog;

  /** 1 within "width" pixels of a line, which is "away" in cubes along each side of the face. */
  float near(vec2 away, float width) {
    vec2 pixels = away / max(fwidth(onFace), 1e-6);
    return clamp(width + 0.5 - min(pixels.x, pixels.y), 0.0, 1.0);
  }

  void main() {
    vec2 toEdge = min(onFace, faceSize - onFace);
    float outline = near(toEdge, 0.85 * lineWidth) * detail;
    if (opacity < 1.0) {
      gl_FragColor = vec4(faceColour, 1.0) * opacity * (1.0 + 3.0 * outline) * (1.0 - 0.8 * fog);
      return;
    }
    float bevel = near(toEdge, 2.0 * lineWidth) * detail;
    float seam = near(abs(fract(onFace + 0.5) - 0.5), 0.4 * lineWidth) * detail * (1.0 - bevel);
    vec3 colour = (faceColour + 0.08 * bevel) * (1.0 - 0.13 * seam) * (1.0 - 0.55 * outline);
    gl_FragColor = vec4(mix(colour, background, 0.85 * fog), 1.0);
  }
`;
