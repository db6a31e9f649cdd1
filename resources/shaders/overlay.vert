// Mirrors OverlayPass::Vertex. A line is two triangles that are widened here; a face has no width.
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aOtherEnd;
layout(location = 2) in float aHalfWidth;
layout(location = 3) in vec4 aColour;

uniform float uOpacity;

flat out vec4 vColour;

// Drawn a little nearer than it is, so that it shows on the very surface that it marks.
vec4 projected(vec3 place) {
    return uProjection * vec4((place - uEye.xyz) * 0.997, 1.0);
}

vec4 beforeNearPlane(vec4 end, vec4 other) {
    float inside = end.z + end.w;
    float otherInside = other.z + other.w;
    return inside < 0.0 && otherInside > 0.0 ? mix(end, other, inside / (inside - otherInside)) : end;
}

void main() {
    vColour = vec4(aColour.rgb, aColour.a * uOpacity);
    gl_Position = projected(aPosition);
    if (aHalfWidth != 0.0) {
        vec4 otherEnd = projected(aOtherEnd);
        vec4 here = beforeNearPlane(gl_Position, otherEnd);
        vec4 there = beforeNearPlane(otherEnd, gl_Position);
        vec2 along = (there.xy / there.w - here.xy / here.w) * uPixels;
        vec2 across = vec2(-along.y, along.x) / max(length(along), 1e-6);
        gl_Position = here + vec4(across * aHalfWidth * 2.0 / uPixels * here.w, 0.0, 0.0);
    }
}
