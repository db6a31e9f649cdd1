// Comes before every shader. Light and fog are worked out per vertex, as in the game and as software OpenGL needs.
// Only lamplight on the ground is not, since its vertices are 24 m apart.

// Mirrors FrameUniforms. Places are measured from the corner of the camera's landblock.
layout(std140) uniform Frame {
    mat4 uProjection; // from offsets to the eye, which stay precise however far out a dungeon lies
    vec4 uEye;
    vec4 uToSun;
    vec4 uSunColour;
    vec4 uLandAmbient;
    vec4 uOutdoorAmbient;
    vec4 uIndoorAmbient;
    vec4 uLantern;  // place, intensity
    vec4 uFogColour;
    vec2 uFog;      // where it starts, and how much more of it there is each metre
    vec2 uPixels;   // size of the picture
    vec2 uOrigin;   // the landblock's corner, in land cells
    float uCutAway; // height above which nothing is drawn
    float uSkyFog;  // only one that a server orders covers the sky
};

float fogAt(vec3 fromEye) {
    return clamp((length(fromEye) - uFog.x) * uFog.y, 0.0, 1.0);
}

vec3 sunlight(vec3 normal) {
    return uSunColour.rgb * max(dot(normal, uToSun.xyz), 0.0);
}

// What an outdoor lamp gives. `where` is its place and reach, and `shine` its colour and intensity.
vec3 poolLight(vec4 where, vec4 shine, vec3 place, vec3 normal) {
    vec3 toLamp = where.xyz - place;
    float squared = dot(toLamp, toLamp) + 0.01;
    float within = max(1.0 - squared / (where.w * where.w), 0.0);
    float facing = max(0.4 + dot(normal, toLamp) * inversesqrt(squared), 0.0);
    return shine.rgb * (shine.a * within * within * facing);
}

// Lamplight takes the place of the night's. Added to that blue it would look white.
vec3 withPools(vec3 light, vec3 pools) {
    float peak = max(pools.r, max(pools.g, pools.b));
    float levelled = inversesqrt(1.0 + peak * peak);
    return max(light * (1.0 - peak * levelled) + pools * levelled, 0.8 * light);
}
