// A host's HLSL vertex shader, with one instance for each blade.
#define WIND_BLEND
#include "tussock.hlsl"

struct Output {
    float4 clip : SV_Position;
    float4 position : TEXCOORD0;
    float4 root : TEXCOORD1;
    float4 bend : TEXCOORD2;
    float3 light : TEXCOORD3;
};

Output main(uint number : TEXCOORD0, uint index : SV_VertexID) {
    Blade blade = read_blade(int(number));
    Pose pose = pose_of(blade);
    StripVertex vertex = strip_vertex(blade, pose, int(index), view_of(blade));
    WrappedVertex wrapped = wrapped_vertex(blade, pose, float3(0, 1, 0), float3(0, 0, 1));
    Coat coat = coat_of(blade, pose, strip_normal(vertex, view_of(blade), 1), vertex.t, 0, 0);
    Output output;
    output.clip = float4(wrapped.position, 1);
    output.position = float4(vertex.position, vertex.t);
    output.root = float4(blade.root, pose.length);
    output.bend = float4(from_blade_axes(blade, float3(blade.bend, 0)), vertex.side);
    output.light = light_grass(coat.albedo, coat.normal, coat.level, coat.pale, 0, view_of(blade), blade.up, 1, 1).sunny;
    return output;
}
