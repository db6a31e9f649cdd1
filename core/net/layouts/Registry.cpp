#include "core/net/layouts/Registry.h"

#include <typeindex>
#include <unordered_map>

namespace ps::net {
namespace {

std::uint64_t lookupKey(const Opcode& opcode) {
    return std::uint64_t{opcode.outer} << 32 | opcode.inner.value_or(0);
}

struct Registry {
    std::array<std::unordered_map<std::uint64_t, MessageKind>, 2> byOpcode;
    std::unordered_map<std::type_index, MessageKind> byType;

    Registry() {
        for (const auto family : {appraisalKinds, chatKinds, combatKinds, itemKinds, loginKinds, movementKinds,
                                  objectKinds, playerKinds, propertyKinds}) {
            for (const MessageKind& kind : family()) {
                byOpcode[static_cast<std::size_t>(kind.direction)].emplace(lookupKey(kind.opcode), kind);
                byType.emplace(*kind.type, kind);
            }
        }
    }
};

const Registry& registry() {
    static const Registry all;
    return all;
}

} // namespace

const MessageKind* findKind(Direction direction, const Opcode& opcode) {
    const auto& kinds = registry().byOpcode[static_cast<std::size_t>(direction)];
    const auto found = kinds.find(lookupKey(opcode));
    return found == kinds.end() ? nullptr : &found->second;
}

const MessageKind* findKind(const std::type_info& type) {
    const auto found = registry().byType.find(type);
    return found == registry().byType.end() ? nullptr : &found->second;
}

} // namespace ps::net
