#version 330
layout(location = 2) in vec4 position;
in uvec2 flags[2];
struct Light { vec3 color; mat2x3 frame; int kinds[2]; };
layout(std140, row_major) uniform Scene { mat4 view; Light lights[3]; } scenes[2];
uniform Extra { float scale; bvec2 switches; };
uniform isamplerBuffer table;
out Corner { vec3 color; flat uint mask; } corner;
out float size;
void main() {
    Light light = scenes[1].lights[gl_InstanceID];
    uint mask = flags[gl_VertexID].x << 3 | 1u;
    switch (light.kinds[gl_VertexID % 2]) {
    case 0:
        float bias = 2.0;
    case 1:
        bias = modf(scale, light.color.y);
        break;
    default:
        mask ^= uint(texelFetch(table, 3).x) / mask;
        if (switches.y) return;
    case 7:
        mask = ~mask;
    }
    corner.color = light.frame * light.color.xy;
    corner.mask = mask;
    size = determinant(scenes[0].view);
    gl_ClipDistance[1] = uintBitsToFloat(mask);
    gl_Position = inverse(scenes[0].view) * position;
}
//--
#version 330
layout(triangles) in;
layout(line_strip, max_vertices = 6) out;
in Corner { vec3 color; flat uint mask; } corners[];
in float size[];
noperspective out vec3 color;
flat out ivec2 pair;
void main() {
    for (int i = 0; i < gl_in.length(); ++i) {
        gl_Position = gl_in[i].gl_Position * size[2 - i];
        gl_ClipDistance[0] = gl_in[i].gl_ClipDistance[1];
        color = corners[i].color;
        pair = ivec2(corners[0].mask, gl_PrimitiveIDIn);
        gl_Layer = i;
        EmitVertex();
    }
    EndPrimitive();
}
//--
#version 330
layout(origin_upper_left) in vec4 gl_FragCoord;
noperspective in vec3 color;
flat in ivec2 pair;
uniform sampler2DArrayShadow layers;
uniform usampler2DMS samples;
layout(location = 1) out vec4 colors[2];
out uvec4 raw;
void main() {
    colors[pair.x] = vec4(textureGradOffset(layers, gl_FragCoord, dFdx(color.xy), color.zz, ivec2(1, -2)));
    raw = texelFetch(samples, pair % textureSize(samples), gl_PrimitiveID);
    raw.wx >>= pair == ivec2(1) ? 2u : (raw.y++, 3u);
}
