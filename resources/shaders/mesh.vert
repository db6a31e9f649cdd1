#ifdef MERGED
// See SurfaceMerger. What would be attributes is looked up.
layout(location = 0) in ivec4 iPiece; // first index, how many, base vertex, instance

uniform samplerBuffer uVertices;
uniform isamplerBuffer uIndices;
uniform isamplerBuffer uInstances;

vec3 aPosition, aNormal;
vec2 aUv, iSunlitLuminosity;
vec4 iOriginLayer, iOrientation, iScaleOpacity, iColour, iTint, iUvShiftCutFog;
ivec4 iLights;

vec4 colourOf(int bytes) {
    return vec4((ivec4(bytes) >> ivec4(0, 8, 16, 24)) & 255) / 255.0;
}

void lookUpAttributes() {
    // The corners that a piece has to spare all fall on its last, and so make no triangle.
    int vertex = iPiece.z + texelFetch(uIndices, iPiece.x + min(gl_VertexID, iPiece.y - 1)).x;
    vec4 front = texelFetch(uVertices, 2 * vertex);
    vec4 back = texelFetch(uVertices, 2 * vertex + 1);
    aPosition = front.xyz;
    aNormal = vec3(front.w, back.xy);
    aUv = back.zw;

    int first = 6 * iPiece.w;
    iOriginLayer = intBitsToFloat(texelFetch(uInstances, first));
    iOrientation = intBitsToFloat(texelFetch(uInstances, first + 1));
    iScaleOpacity = intBitsToFloat(texelFetch(uInstances, first + 2));
    ivec4 fourth = texelFetch(uInstances, first + 3);
    ivec4 fifth = texelFetch(uInstances, first + 4);
    ivec4 sixth = texelFetch(uInstances, first + 5);
    iColour = colourOf(fourth.x);
    iTint = colourOf(fourth.y);
    iUvShiftCutFog = intBitsToFloat(ivec4(fourth.zw, fifth.xy));
    iLights = ivec4(fifth.zw, sixth.xy);
    iSunlitLuminosity = intBitsToFloat(sixth.zw);
}
#else
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec2 aUv;

// Mirrors Instance.
layout(location = 3) in vec4 iOriginLayer;
layout(location = 4) in vec4 iOrientation;
layout(location = 5) in vec4 iScaleOpacity;
layout(location = 6) in vec4 iColour;
layout(location = 7) in vec4 iTint;
layout(location = 8) in vec4 iUvShiftCutFog;
layout(location = 9) in ivec4 iLights; // first, count, how many are carried, kind of Lighting
layout(location = 10) in vec2 iSunlitLuminosity;
#endif

uniform samplerBuffer uLights; // for each light: place and reach, then colour and intensity

out vec2 vUv;
out vec4 vMultiply;
out vec3 vAdd;
flat out vec2 vLayerCut;

const int indoorFixed = 1;
const int sky = 3;
const int rain = 4;
const float lanternRange = 15.0;
const float bakedShare = 1.3 / 1.5; // of a light's reach

vec3 turned(vec3 v) {
    return v + 2.0 * cross(iOrientation.xyz, cross(iOrientation.xyz, v) + iOrientation.w * v);
}

// What the game bakes into walls, for an intensity of 1. It wraps a little round corners.
float fixedStrength(vec3 toLight, vec3 normal, float range) {
    float d = max(length(toLight), 0.001);
    float facing = max(0.5 * d + dot(normal, toLight), 0.0) / 1.5;
    return max(1.0 - d / range, 0.0) * facing / (d * max(d * d, 1.0));
}

// The game stops this dead at `range`. Fading it out hides the edge.
float movingStrength(vec3 toLight, vec3 normal, float range) {
    float d = max(length(toLight), 0.001);
    return max(dot(normal, toLight), 0.0) / (d * d) * clamp(3.0 - 3.0 * d / range, 0.0, 1.0);
}

// No light gives more than its own colour. The game stops there sharply, which leaves flat pools with a rim.
float capped(float strength) {
    return strength * inversesqrt(1.0 + strength * strength);
}

// Lamps fill what room the ambient light leaves, so that many of them keep their hue and never burn out.
vec3 indoorLight(vec3 place, vec3 normal) {
    vec3 sum = vec3(0.6 * capped(uLantern.w * movingStrength(uLantern.xyz - place, normal, lanternRange)));
    for (int i = iLights.x; i < iLights.x + iLights.y; ++i) {
        vec4 where = texelFetch(uLights, 2 * i);
        vec4 shine = texelFetch(uLights, 2 * i + 1);
        bool baked = iLights.w == indoorFixed && i >= iLights.x + iLights.z;
        float strength = baked ? fixedStrength(where.xyz - place, normal, bakedShare * where.w)
                               : movingStrength(where.xyz - place, normal, where.w);
        sum += shine.rgb * capped(strength * shine.a);
    }
    float peak = max(sum.r, max(sum.g, sum.b));
    return uIndoorAmbient.rgb + (1.0 - uIndoorAmbient.rgb) * sum * inversesqrt(sqrt(1.0 + peak * peak * peak * peak));
}

void main() {
#ifdef MERGED
    lookUpAttributes();
#endif
    vec3 offset = turned(aPosition * iScaleOpacity.xyz);
    vec3 place = iOriginLayer.xyz + offset;
    vec3 fromEye = (iOriginLayer.xyz - uEye.xyz) + offset;
    vec3 normal = turned(aNormal * iScaleOpacity.yzx * iScaleOpacity.zxy);
    normal *= inversesqrt(max(dot(normal, normal), 1e-20)); // some normals are all zero

    gl_Position = uProjection * vec4(fromEye, 1.0);
    gl_ClipDistance[0] = uCutAway - place.z;

    vec3 light = vec3(iSunlitLuminosity.y);
    float fog = fogAt(fromEye);
#if defined(INDOORS)
    light += indoorLight(place, normal);
#elif defined(POOLS)
    vec3 pools = vec3(0.0);
    for (int i = iLights.x; i < iLights.x + iLights.y; ++i) {
        pools += poolLight(texelFetch(uLights, 2 * i), texelFetch(uLights, 2 * i + 1), place, normal);
    }
    light += withPools(uOutdoorAmbient.rgb + iSunlitLuminosity.x * sunlight(normal), pools);
#else
    light += uOutdoorAmbient.rgb + iSunlitLuminosity.x * sunlight(normal);
    if (iLights.w == sky || iLights.w == rain) {
        gl_Position.z = gl_Position.w * (iLights.w == sky ? 0.9999999 : -0.99);
        gl_ClipDistance[0] = 1.0;
        fog = iLights.w == sky ? uSkyFog : 0.0;
    }
#endif
    fog *= iUvShiftCutFog.w;

    vUv = aUv + iUvShiftCutFog.xy;
    vLayerCut = vec2(iOriginLayer.w, iUvShiftCutFog.z);
    float opacity = iColour.a * clamp(iScaleOpacity.w, 0.0, 1.0);
    vMultiply = vec4(min(light, 1.0) * iColour.rgb * (1.0 - iTint.a) * (1.0 - fog), opacity);
    vAdd = mix(iTint.rgb * iTint.a, uFogColour.rgb, fog);
}
