// Comes before every shader. Light and fog are worked out per vertex, as in the game and as software OpenGL needs.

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
};

float fogAt(vec3 fromEye) {
    return clamp((length(fromEye) - uFog.x) * uFog.y, 0.0, 1.0);
}

vec3 sunlight(vec3 normal) {
    return uSunColour.rgb * max(dot(normal, uToSun.xyz), 0.0);
}
