uniform sampler2D uDepth;

in vec3 vFromEye;
flat in vec4 vFootOpacity;
flat in vec4 vAxes;
flat in vec3 vFog;

out vec4 oColour;

const float darkest = 0.6;
const float stairStep = 0.3;

void main() {
    // The point that this pixel shows. With no far plane, depth is 1 - near / distance.
    float depth = texelFetch(uDepth, min(ivec2(gl_FragCoord.xy), ivec2(uPixels) - 1), 0).r;
    float ahead = -0.5 * uProjection[3].z / max(1.0 - depth, 1e-6);
    vec3 ground = vFromEye * (gl_FragCoord.w * ahead);
    vec3 fromFoot = ground - vFootOpacity.xyz;

    vec2 oval = vec2(dot(fromFoot.xy, vAxes.xy), dot(fromFoot.xy, vAxes.zw));
    float shade = smoothstep(0.0, 1.0, 1.0 - dot(oval, oval));
    shade *= clamp((rise - fromFoot.z) / stairStep, 0.0, 1.0);
    shade *= clamp((drop + fromFoot.z) / (drop - stairStep), 0.0, 1.0);

    // It falls on floors, and on the fronts of the steps at the feet; not down a wall, nor on the ceiling beneath.
    vec3 normal = cross(dFdx(ground), dFdy(ground));
    float level = normal.z * inversesqrt(max(dot(normal, normal), 1e-30));
    float atFeet = clamp(2.0 - abs(fromFoot.z) / (0.6 * stairStep), 0.0, 1.0) * step(-0.4, level);
    shade *= max(clamp(3.0 * level - 0.5, 0.0, 1.0), atFeet);

    // Only the ground's share of the pixel is darkened, and not the fog's.
    oColour = vec4(vFog, darkest * shade * vFootOpacity.w);
}
