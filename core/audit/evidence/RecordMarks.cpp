#include "core/audit/evidence/Marks.h"
#include "core/base/Format.h"

#include <algorithm>
#include <map>

namespace ps::audit::marks {
namespace {

bool isMadeWithRecord(const Sketch& sketch, const world::MeshBatch& batch) {
    return sketch.finding.record &&
           (batch.material.surface == sketch.finding.record || batch.material.image.texture == sketch.finding.record);
}

/// The borders of the cell's faces that need the record. The largest of them is the subject.
bool markFaces(Sketch& sketch) {
    const world::Mesh& shell = *sketch.cell->shell;
    using Corner = std::array<float, 3>;
    std::map<std::pair<Corner, Corner>, Vec3> borders; // with the normal of the face
    std::array<Vec3, 3> largest{};
    Vec3 largestNormal(0);
    for (const world::MeshBatch& batch : shell.batches) {
        for (std::uint32_t at = batch.firstIndex;
             at < batch.firstIndex + batch.indexCount && isMadeWithRecord(sketch, batch); at += 3) {
            std::array<Vec3, 3> corners{};
            std::ranges::transform(std::span(shell.indices).subspan(at, 3), corners.begin(), [&](std::uint32_t index) {
                return sketch.cell->frame.toParent(shell.vertices[index].position);
            });
            const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
            for (std::size_t i = 0; i < 3; ++i) {
                const Vec3& next = corners[(i + 1) % 3];
                const Corner from{corners[i].x, corners[i].y, corners[i].z};
                const Corner to{next.x, next.y, next.z};
                const auto [edge, added] = borders.try_emplace({std::min(from, to), std::max(from, to)}, normal);
                if (!added &&
                    glm::dot(edge->second, normal) > 0.99F * glm::length(edge->second) * glm::length(normal)) {
                    borders.erase(edge);
                }
            }
            if (glm::length(normal) > glm::length(largestNormal)) {
                largest = corners;
                largestNormal = normal;
            }
        }
    }
    if (largestNormal == Vec3(0)) {
        return false;
    }
    std::vector<Vec3> edges;
    for (const auto& [ends, normal] : borders) {
        edges.insert(edges.end(), {Vec3(ends.first[0], ends.first[1], ends.first[2]),
                                   Vec3(ends.second[0], ends.second[1], ends.second[2])});
    }
    sketch.add(Shape::Lines, Role::Fault, std::move(edges));
    sketch.frame(largest);
    sketch.evidence.front = glm::normalize(largestNormal);
    sketch.label(Role::Fault, (largest[0] + largest[1] + largest[2]) / 3.0F,
                 fmt::format("needs {}", sketch.finding.record));
    return true;
}

bool needsRecord(const Sketch& sketch, const world::Model& model) {
    return std::ranges::count(model.problems, sketch.finding.record, &world::Problem::record) != 0 ||
           std::ranges::any_of(model.parts, [&](const world::Part& part) {
               const world::DetailLevel* const level = part.shape->levelAt(0);
               return level && std::ranges::any_of(level->mesh->batches, [&](const world::MeshBatch& batch) {
                          return isMadeWithRecord(sketch, batch);
                      });
           });
}

template <class Accept>
const world::Static* nearestStatic(const Sketch& sketch, const Accept& accept) {
    const world::Static* nearest = nullptr;
    const auto distanceTo = [&](const world::Static& object) {
        return std::min(glm::distance(object.frame.origin, sketch.finding.focus),
                        glm::distance(object.bounds.centre(), sketch.finding.focus));
    };
    for (const world::Static& object : sketch.block.statics) {
        nearest = accept(object) && (!nearest || distanceTo(object) < distanceTo(*nearest)) ? &object : nearest;
    }
    return nearest;
}

} // namespace

void markRecord(Sketch& sketch) {
    if (sketch.finding.guid || sketch.finding.weenie) {
        markBody(sketch);
        return;
    }
    if (sketch.cell != nullptr && markFaces(sketch)) {
        return;
    }
    const std::string need = fmt::format("needs {}", sketch.finding.record);
    const auto building = std::ranges::find_if(
        sketch.block.buildings, [&](const world::Building& each) { return needsRecord(sketch, *each.model); });
    if (const world::Static* const object = nearestStatic(sketch, [&](const world::Static& each) {
            return (sketch.cell == nullptr || each.owner == sketch.cell->id) && needsRecord(sketch, *each.model);
        })) {
        sketch.markStatic(*object, need);
    } else if (building != sketch.block.buildings.end()) {
        sketch.markBuilding(*building, need);
    } else if (sketch.cell == nullptr || sketch.cell->shape->placeholder) {
        markWaysInto(sketch, sketch.finding.cell, "cannot be read");
    }
}

void markStray(Sketch& sketch) {
    if (const world::Static* const object =
            nearestStatic(sketch, [&](const world::Static& each) { return each.owner == sketch.finding.cell; })) {
        sketch.markStatic(*object, fmt::format("static {}", object->model->id));
        markOwner(sketch, object->bounds.centre(), "it belongs to");
    }
}

} // namespace ps::audit::marks
