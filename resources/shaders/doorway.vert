layout(location = 0) in vec3 aPosition;

void main() {
    gl_Position = uProjection * vec4(aPosition - uEye.xyz, 1.0);
}
