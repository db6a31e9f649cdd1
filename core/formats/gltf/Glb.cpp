#include "core/base/Error.h"
#include "core/formats/gltf/Document.h"

#include <tiny_gltf.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>
#include <tuple>

namespace ps::formats::gltf {
namespace {

using Floats = std::vector<float>;
using Xyzw = std::array<float, 4>;

std::array<float, 3> withYUp(const Vec3& vector) {
    return {vector.x, vector.z, -vector.y};
}

/// Of unit length, as glTF demands and the data does not.
Xyzw withYUp(const Quat& turn) {
    const Quat unit = glm::length(turn) < 1e-6F ? Quat(1, 0, 0, 0) : glm::normalize(turn);
    return {unit.x, unit.z, -unit.y, unit.w};
}

void appendFloats(Floats& list, std::span<const float> more) {
    list.insert(list.end(), more.begin(), more.end());
}

void checkFinite(std::span<const float> numbers) {
    if (!std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); })) {
        throw Error("cannot export it: the data gives a number that is not finite");
    }
}

std::vector<double> jsonNumbers(std::span<const float> numbers) {
    checkFinite(numbers);
    return {numbers.begin(), numbers.end()};
}

tinygltf::Value jsonExtras(const Extras& extras) {
    tinygltf::Value::Object object;
    for (const auto& [key, text] : extras) {
        object.emplace(key, tinygltf::Value(text));
    }
    return object.empty() ? tinygltf::Value() : tinygltf::Value(std::move(object));
}

Floats translationsOf(std::span<const Frame> frames) {
    Floats values;
    for (const Frame& frame : frames) {
        appendFloats(values, withYUp(frame.origin));
    }
    return values;
}

/// Each is on the side of the one before, as some importers blend them without looking for the shorter way.
Floats rotationsOf(std::span<const Frame> frames) {
    Floats values;
    Quat previous(1, 0, 0, 0);
    for (const Frame& frame : frames) {
        previous = glm::dot(previous, frame.orientation) < 0 ? -frame.orientation : frame.orientation;
        appendFloats(values, withYUp(previous));
    }
    return values;
}

class GlbWriter {
public:
    explicit GlbWriter(const Document& document) {
        m_model.asset.generator = "Portalscope";
        for (const Image& image : document.images) {
            add(image);
        }
        for (const Material& material : document.materials) {
            add(material);
        }
        for (const Mesh& mesh : document.meshes) {
            add(mesh);
        }
        for (const Node& node : document.nodes) {
            add(node);
        }
        for (const Clip& clip : document.clips) {
            add(clip);
        }
        tinygltf::Scene& scene = m_model.scenes.emplace_back();
        scene.name = document.nodes.at(0).name;
        scene.nodes = {0};
        m_model.defaultScene = 0;
    }

    Bytes finish() {
        if (!m_buffer.empty()) {
            m_model.buffers.emplace_back().data = std::move(m_buffer);
        }
        std::ostringstream stream(std::ios::binary);
        tinygltf::TinyGLTF().WriteGltfSceneToStream(&m_model, stream, false, true);
        const std::string file = std::move(stream).str();
        if (file.empty() || file.size() > std::numeric_limits<std::int32_t>::max()) {
            throw Error("cannot export it: the file would be too large");
        }
        return {file.begin(), file.end()};
    }

private:
    template <class T>
    int addView(const std::vector<T>& values, int target = 0) {
        const auto* const first = reinterpret_cast<const std::uint8_t*>(values.data());
        tinygltf::BufferView& view = m_model.bufferViews.emplace_back();
        view.buffer = 0;
        view.byteOffset = (m_buffer.size() + 3) / 4 * 4;
        view.byteLength = std::span(values).size_bytes();
        view.target = target;
        m_buffer.resize(view.byteOffset);
        m_buffer.insert(m_buffer.end(), first, first + view.byteLength);
        return static_cast<int>(m_model.bufferViews.size()) - 1;
    }

    int addIndices(const std::vector<std::uint32_t>& indices) {
        tinygltf::Accessor& accessor = m_model.accessors.emplace_back();
        accessor.bufferView = addView(indices, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
        accessor.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
        accessor.type = TINYGLTF_TYPE_SCALAR;
        accessor.count = indices.size();
        return static_cast<int>(m_model.accessors.size()) - 1;
    }

    /// Equal lists are kept once: many motions play the same animation.
    int addFloats(const Floats& values, std::size_t width, int target = 0) {
        checkFinite(values);
        const auto [known, added] =
            m_accessors.emplace(std::tuple(target, width, values), static_cast<int>(m_model.accessors.size()));
        if (!added) {
            return known->second;
        }
        constexpr std::array types{TINYGLTF_TYPE_SCALAR, TINYGLTF_TYPE_VEC2, TINYGLTF_TYPE_VEC3, TINYGLTF_TYPE_VEC4};
        tinygltf::Accessor& accessor = m_model.accessors.emplace_back();
        accessor.bufferView = addView(values, target);
        accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
        accessor.type = types.at(width - 1);
        accessor.count = values.size() / width;
        accessor.minValues = jsonNumbers(std::span(values).first(width));
        accessor.maxValues = accessor.minValues;
        for (std::size_t i = width; i < values.size(); ++i) {
            accessor.minValues[i % width] = std::min<double>(accessor.minValues[i % width], values[i]);
            accessor.maxValues[i % width] = std::max<double>(accessor.maxValues[i % width], values[i]);
        }
        return known->second;
    }

    int textureOf(int image, bool repeats) {
        tinygltf::Sampler sampler;
        sampler.magFilter = TINYGLTF_TEXTURE_FILTER_LINEAR;
        sampler.minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
        sampler.wrapS = repeats ? TINYGLTF_TEXTURE_WRAP_REPEAT : TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
        sampler.wrapT = sampler.wrapS;
        tinygltf::Texture texture;
        texture.source = image;
        texture.sampler = keptOnce(m_model.samplers, sampler);
        return keptOnce(m_model.textures, texture);
    }

    template <class T>
    static int keptOnce(std::vector<T>& list, const T& item) {
        const auto index = std::find(list.begin(), list.end(), item) - list.begin();
        if (index == std::ssize(list)) {
            list.push_back(item);
        }
        return static_cast<int>(index);
    }

    void add(const Image& image) {
        tinygltf::Image& out = m_model.images.emplace_back();
        out.name = image.name;
        out.mimeType = image.jpeg ? "image/jpeg" : "image/png";
        out.bufferView = addView(image.file);
    }

    void add(const Material& material) {
        constexpr std::array alphaModes{"OPAQUE", "MASK", "BLEND"};
        tinygltf::Material& out = m_model.materials.emplace_back();
        out.name = material.name;
        out.pbrMetallicRoughness.metallicFactor = 0;
        out.pbrMetallicRoughness.baseColorFactor =
            jsonNumbers(std::array{material.colour.x, material.colour.y, material.colour.z, material.opacity});
        out.emissiveFactor = jsonNumbers(std::array{material.emission.x, material.emission.y, material.emission.z});
        out.alphaMode = alphaModes.at(static_cast<std::size_t>(material.alpha));
        if (material.alpha == Material::Alpha::Mask) {
            out.alphaCutoff = material.cutoff;
        }
        out.doubleSided = material.twoSided;
        out.extras = jsonExtras(material.extras);
        if (material.image) {
            const int texture = textureOf(*material.image, material.repeats);
            out.pbrMetallicRoughness.baseColorTexture.index = texture;
            out.emissiveTexture.index = material.emission == Vec3(0) ? -1 : texture;
        }
    }

    void add(const Mesh& mesh) {
        tinygltf::Mesh& out = m_model.meshes.emplace_back();
        out.name = mesh.name;
        for (const Primitive& primitive : mesh.primitives) {
            Floats positions;
            Floats normals;
            Floats uvs;
            for (const world::MeshVertex& vertex : primitive.vertices) {
                appendFloats(positions, withYUp(vertex.position));
                appendFloats(normals, withYUp(vertex.normal));
                appendFloats(uvs, std::array{vertex.uv.x, vertex.uv.y});
            }
            tinygltf::Primitive& triangles = out.primitives.emplace_back();
            triangles.mode = TINYGLTF_MODE_TRIANGLES;
            triangles.material = primitive.material;
            triangles.indices = addIndices(primitive.indices);
            triangles.attributes["POSITION"] = addFloats(positions, 3, TINYGLTF_TARGET_ARRAY_BUFFER);
            triangles.attributes["NORMAL"] = addFloats(normals, 3, TINYGLTF_TARGET_ARRAY_BUFFER);
            const bool textured =
                m_model.materials[primitive.material].pbrMetallicRoughness.baseColorTexture.index >= 0;
            if (textured || std::ranges::any_of(uvs, [](float number) { return number != 0; })) {
                triangles.attributes["TEXCOORD_0"] = addFloats(uvs, 2, TINYGLTF_TARGET_ARRAY_BUFFER);
            }
        }
    }

    void add(const Node& node) {
        tinygltf::Node& out = m_model.nodes.emplace_back();
        out.name = node.name;
        out.mesh = node.mesh.value_or(-1);
        out.children = node.children;
        out.extras = jsonExtras(node.extras);
        if (node.frame != Frame()) {
            out.translation = jsonNumbers(withYUp(node.frame.origin));
            out.rotation = jsonNumbers(withYUp(node.frame.orientation));
        }
        if (node.scale != Vec3(1)) {
            out.scale = jsonNumbers(std::array{node.scale.x, node.scale.z, node.scale.y});
        }
    }

    void add(const Clip& clip) {
        tinygltf::Animation& out = m_model.animations.emplace_back();
        out.name = clip.name;
        out.extras = jsonExtras(clip.extras);
        const int times = addFloats(clip.times, 1);
        const auto addChannel = [&](int node, const char* path, int values) {
            tinygltf::AnimationChannel& channel = out.channels.emplace_back();
            channel.sampler = static_cast<int>(out.samplers.size());
            channel.target_node = node;
            channel.target_path = path;
            tinygltf::AnimationSampler& sampler = out.samplers.emplace_back();
            sampler.input = times;
            sampler.output = values;
        };
        for (const Clip::Track& track : clip.tracks) {
            addChannel(track.node, "translation", addFloats(translationsOf(track.frames), 3));
            addChannel(track.node, "rotation", addFloats(rotationsOf(track.frames), 4));
        }
    }

    tinygltf::Model m_model;
    Bytes m_buffer;
    std::map<std::tuple<int, std::size_t, Floats>, int> m_accessors;
};

} // namespace

Bytes encodeGlb(const Document& document) {
    return GlbWriter(document).finish();
}

} // namespace ps::formats::gltf
