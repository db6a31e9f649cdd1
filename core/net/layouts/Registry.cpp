#include "core/net/layouts/Registry.h"

#include "core/base/Contract.h"
#include "core/base/Format.h"
#include "core/net/messages/Rooms.h"

#include <algorithm>
#include <iterator>

namespace ps::net {

// Each family is defined at the end of its file in this folder, and is named nowhere but here.
MessageKinds allegianceKinds();
MessageKinds appraisalKinds();
MessageKinds bookKinds();
MessageKinds chatKinds();
MessageKinds chessKinds();
MessageKinds combatKinds();
MessageKinds fellowshipKinds();
MessageKinds friendKinds();
MessageKinds growthKinds();
MessageKinds housekeepingKinds();
MessageKinds housingKinds();
MessageKinds itemKinds();
MessageKinds loginKinds();
MessageKinds magicKinds();
MessageKinds movementKinds();
MessageKinds objectKinds();
MessageKinds patchKinds();
MessageKinds playerKinds();
MessageKinds propertyKinds();
MessageKinds questionKinds();
MessageKinds recallKinds();
MessageKinds roomKinds();
MessageKinds stackKinds();
MessageKinds tradeKinds();
MessageKinds unusedKinds();
MessageKinds vendorKinds();

MessageKinds allKinds() {
    MessageKinds all;
    for (const auto family : {appraisalKinds, chatKinds, combatKinds, itemKinds, loginKinds, movementKinds, objectKinds,
                              playerKinds, propertyKinds}) {
        std::ranges::move(family(), std::back_inserter(all));
    }
    // Release 0.1 had no layout for these, so its private recordings hold only their headers.
    for (const auto family : {allegianceKinds, bookKinds, chessKinds, fellowshipKinds, friendKinds, growthKinds,
                              housekeepingKinds, housingKinds, magicKinds, patchKinds, questionKinds, recallKinds,
                              roomKinds, stackKinds, tradeKinds, unusedKinds, vendorKinds}) {
        for (MessageKind& kind : family()) {
            kind.recordedBare = kind.hasFields && *kind.type != typeid(Channels); // which may be whole without
            all.push_back(std::move(kind));
        }
    }
    return all;
}

namespace {

std::uint64_t lookupKey(const Opcode& opcode) {
    return std::uint64_t{opcode.outer} << 32 | opcode.inner.value_or(0);
}

const Registry& registry() {
    static const Registry all(allKinds());
    return all;
}

} // namespace

Registry::Registry(const MessageKinds& kinds) {
    for (const MessageKind& kind : kinds) {
        const std::string name = fmt::format("{} {}", toString(kind.direction), toString(kind.opcode));
        contract(m_byOpcode[static_cast<std::size_t>(kind.direction)].emplace(lookupKey(kind.opcode), kind).second,
                 "two messages have the opcode " + name);
        contract(m_byType.emplace(*kind.type, kind).second, "another message has the body type of " + name);
    }
}

const MessageKind* Registry::find(Direction direction, const Opcode& opcode) const {
    const auto& kinds = m_byOpcode[static_cast<std::size_t>(direction)];
    const auto found = kinds.find(lookupKey(opcode));
    return found == kinds.end() ? nullptr : &found->second;
}

const MessageKind* Registry::find(const std::type_info& type) const {
    const auto found = m_byType.find(type);
    return found == m_byType.end() ? nullptr : &found->second;
}

const MessageKind* findKind(Direction direction, const Opcode& opcode) {
    return registry().find(direction, opcode);
}

const MessageKind* findKind(const std::type_info& type) {
    return registry().find(type);
}

} // namespace ps::net
