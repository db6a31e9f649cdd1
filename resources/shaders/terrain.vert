// Mirrors TerrainVertex.
layout(location = 0) in vec2 aGrid; // in land cells from the world's corner
layout(location = 1) in float aHeight;
layout(location = 2) in vec4 aNormalWater;
layout(location = 3) in uvec4 aCornerBaseLayer;
layout(location = 4) in uvec4 aMiddleLayers;
layout(location = 5) in uvec4 aLastLayers;

uniform float uTiling[64];

invariant gl_Position; // neighbouring cells may be drawn by different programs

out vec3 vMultiply;
out vec3 vAdd;
out vec2 vUv;
flat out vec2 vBase; // image, tiling
#if LAYERS > 0
out vec2 vMaskUv[LAYERS];
flat out vec3 vLayer[LAYERS]; // image, tiling, mask
#endif
#if MOST_LAMPS > 0
out vec3 vPlace;
out vec3 vNormal;
out vec3 vLight; // which vMultiply then lacks
#endif

const vec2 cornerUv[4] = vec2[](vec2(0, 1), vec2(1, 1), vec2(1, 0), vec2(0, 0)); // SW, SE, NE, NW
const vec3 deepWater = vec3(0.62, 0.80, 0.92);

void main() {
    vec3 fromEye = vec3((aGrid - uOrigin) * 24.0, aHeight) - uEye.xyz;
    gl_Position = uProjection * vec4(fromEye, 1.0);
    gl_ClipDistance[0] = uCutAway - aHeight;

    // Water is darker seen from above, and mirrors the sky at a glancing angle.
    float water = aNormalWater.w * uLandAmbient.w;
    float mirror = 0.45 * water * pow(1.0 - min(abs(fromEye.z) / max(length(fromEye), 0.001), 0.999), 5.0);
    float haze = mix(mirror, 1.0, fogAt(fromEye));
    vec3 light = min(uLandAmbient.rgb + sunlight(aNormalWater.xyz), 1.0);
    vMultiply = mix(vec3(1.0), deepWater, water) * (1.0 - haze);
#if MOST_LAMPS > 0
    vPlace = fromEye + uEye.xyz;
    vNormal = aNormalWater.xyz;
    vLight = light;
#else
    vMultiply *= light;
#endif
    vAdd = uFogColour.rgb * haze;

    uint corner = aCornerBaseLayer.x;
    vUv = cornerUv[corner];
    vBase = vec2(aCornerBaseLayer.y, max(uTiling[aCornerBaseLayer.y], 1.0));
#if LAYERS > 0
    uvec2 layers[5] = uvec2[](aCornerBaseLayer.zw, aMiddleLayers.xy, aMiddleLayers.zw, aLastLayers.xy, aLastLayers.zw);
    for (int i = 0; i < LAYERS; ++i) {
        vMaskUv[i] = cornerUv[(corner - layers[i].y) & 3u];
        vLayer[i] = vec3(layers[i].x, max(uTiling[layers[i].x], 1.0), layers[i].y >> 2u);
    }
#endif
}
