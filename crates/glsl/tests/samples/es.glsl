#version 300 es
in highp vec4 position;
struct Pair { vec2 first; float second; };
out Pair pair;
flat out uint packed;
invariant gl_Position;
const mat2 turn = mat2(cos(1.0), sin(1.0), -sin(1.0), cos(1.0));
float[3] spread(float x) { return float[3](x, x * x, pow(x, 3.0)); }
void main() {
    float parts[3] = spread(position.x);
    if (parts != spread(1.0)) parts[gl_VertexID] = spread(position.y)[gl_InstanceID];
    pair = Pair(turn * position.xy, parts[parts.length() - 1]);
    packed = packHalf2x16(pair.first);
    gl_PointSize = length(outerProduct(pair.first, position.xyz)[2]);
    gl_Position = position;
}
//--
#version 300 es
precision mediump float;
struct Pair { vec2 first; float second; };
in Pair pair;
flat in uint packed;
uniform lowp sampler3D volume;
out vec4 color;
void main() {
    color = vec4(unpackSnorm2x16(packed), gl_PointCoord);
    for (float depth = 0.0; bool goes = depth < pair.second; depth += 0.25) {
        color += textureProj(volume, vec4(pair.first, depth, goes));
        if (isnan(color.x) ^^ goes) return;
    }
    color = clamp(color, gl_DepthRange.near, 1.0);
}
