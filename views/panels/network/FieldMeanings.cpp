#include "views/panels/network/FieldMeanings.h"

#include "core/animation/Motion.h"
#include "core/base/Format.h"
#include "core/net/FlagNames.h"
#include "core/net/capture/PacketLog.h"
#include "core/net/messages/WeenieErrors.h"

#include <algorithm>

namespace ps::panels {
namespace {

std::optional<std::uint64_t> numberIn(const Field& field) {
    if (const auto* hex = std::get_if<HexValue>(&field.value)) {
        return hex->value;
    }
    const auto* number = std::get_if<std::int64_t>(&field.value);
    return number ? std::optional(static_cast<std::uint64_t>(*number)) : std::nullopt;
}

std::string wordAt(std::uint64_t number, std::initializer_list<const char*> words) {
    return number < words.size() ? std::data(words)[number] : "";
}

std::string motionName(std::uint64_t number) {
    const animation::MotionCommand command = animation::motionFromWire(static_cast<std::uint16_t>(number));
    const std::string name = toString(command);
    return name.starts_with("0x") || (command == animation::MotionCommand::None && number != 0) ? "" : name;
}

std::string chatTypeName(std::uint64_t number) {
    return wordAt(number, {"Broadcast",      "AllChannels",    "Speech",       "Tell",        "OutgoingTell",
                           "System",         "Combat",         "Magic",        "Channel",     "OutgoingChannel",
                           "Social",         "OutgoingSocial", "Emote",        "Advancement", "Abuse",
                           "Help",           "Appraisal",      "Spellcasting", "Allegiance",  "Fellowship",
                           "WorldBroadcast", "CombatEnemy",    "CombatSelf",   "Recall",      "Craft",
                           "Salvaging"});
}

void addMeaning(Field& field, const std::string& meaning) {
    if (!meaning.empty()) {
        field.value = fmt::format("{}  {}", field.summary(), meaning);
    }
}

void addFlags(Field& field, const net::FlagNames& names, std::uint64_t mask) {
    for (net::FlagNames::Bit& bit : names.bitsOf(mask)) {
        field.children.push_back({.name = std::move(bit.name),
                                  .value = HexValue{bit.value, static_cast<int>(2 * field.size)},
                                  .offset = field.offset,
                                  .size = field.size});
    }
    addMeaning(field, names.text(mask));
}

void explainChildren(const net::Opcode& opcode, std::string_view name, Field& parent) {
    for (Field& field : parent.children) {
        const std::optional<std::uint64_t> number = numberIn(field);
        if (!number) {
            explainChildren(opcode, parent.shape == Field::Shape::List ? "" : std::string_view(field.name), field);
        } else if (const std::optional<net::FlagNames> names = net::flagNamesOf(opcode, name, field.name)) {
            addFlags(field, *names, *number);
        } else {
            addMeaning(field, meaningOf(opcode, name, field));
        }
    }
}

/// The layout passes over the checksum, since only a connection can judge it.
Field checksumField(const net::ReceivedPacket& received, bool checked) {
    Field field{.name = "checksum", .value = HexValue{received.checksum}, .offset = 8, .size = 4};
    addMeaning(field, checked ? "right" : "not checked, for want of the handshake");
    return field;
}

} // namespace

std::string meaningOf(const net::Opcode& opcode, std::string_view parent, const Field& field) {
    constexpr std::uint32_t gameEvent = net::Opcode::gameEvent;
    const std::optional<std::uint64_t> number = numberIn(field);
    const std::string& name = field.name;
    if (!number) {
        return {};
    }
    if (const std::optional<net::FlagNames> names = net::flagNamesOf(opcode, parent, name)) {
        return names->text(*number);
    }
    if (name == "stance" || name.ends_with("command")) {
        return motionName(*number);
    }
    if (name.ends_with("hold_key")) {
        return wordAt(*number, {"Invalid", "None", "Run"});
    }
    if (name == "type" && parent == "movement") {
        return wordAt(*number,
                      {"State", "", "", "", "", "", "MoveToObject", "MoveToPosition", "TurnToObject", "TurnToHeading"});
    }
    if (name == "error" && opcode.outer == gameEvent) {
        return net::explain(static_cast<net::ErrorCode>(*number), "…");
    }
    if (name == (opcode.inner ? "sub_opcode" : "opcode")) {
        return std::string(net::nameOf(opcode));
    }
    return name == "chat_type" ? chatTypeName(*number) : "";
}

Field explainedFields(const net::Message& message) {
    Field root = message.describe();
    explainChildren(message.opcode(), "", root);
    return root;
}

Field explainedFields(const net::LoggedPacket& packet) {
    Field root{.shape = Field::Shape::Group};
    root.children = {{.name = "from", .value = toString(packet.from)}, {.name = "to", .value = toString(packet.to)}};
    const std::optional<net::ReceivedPacket> received =
        packet.damaged() ? std::nullopt : net::decodePacket(packet.bytes, &root);
    if (!received) {
        return root;
    }
    std::vector<Field>& fields = root.children;
    for (std::size_t index = 0; Field & fragment : std::ranges::find(fields, "fragments", &Field::name)->children) {
        const std::optional<net::Opcode>& opcode = packet.pieces.at(index++).opcode;
        fragment.value = opcode ? std::string(net::nameOf(*opcode)) : std::string();
    }
    const auto flags = std::ranges::find(fields, "flags", &Field::name);
    addFlags(*flags, net::packetFlagNames(), received->flags);
    fields.insert(flags + 1, checksumField(*received, packet.soundness == net::LoggedPacket::Soundness::Sound));
    std::erase_if(fields, [](const Field& part) { return part.shape != Field::Shape::Value && part.children.empty(); });
    return root;
}

} // namespace ps::panels
