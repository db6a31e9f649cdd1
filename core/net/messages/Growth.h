#pragma once

#include "core/net/messages/Player.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

// Spending experience, titles, contracts, the barber, and what a player keeps on the server.

namespace ps::net {

/// What a barber can change.
struct Looks {
    DataId palette;
    DataId head;
    DataId hairTexture;
    DataId defaultHairTexture;
    DataId eyesTexture;
    DataId defaultEyesTexture;
    DataId noseTexture;
    DataId defaultNoseTexture;
    DataId mouthTexture;
    DataId defaultMouthTexture;
    DataId skinPalette;
    DataId hairPalette;
    DataId eyesPalette;
    DataId setup;
    std::uint32_t option1 = 0;
    std::uint32_t option2 = 0;
};

struct ContractProgress {
    std::uint32_t version = 0;
    std::uint32_t contract = 0;
    std::uint32_t stage = 0;
    double timeWhenDone = 0;
    double timeWhenRepeats = 0;

    bool operator==(const ContractProgress&) const = default;
};

// To the server. A raise carries experience, not ranks.

struct RaiseAttribute {
    AttributeId attribute = AttributeId::Strength;
    std::uint32_t experience = 0;
};

struct RaiseVital {
    VitalId vital = VitalId::MaxHealth;
    std::uint32_t experience = 0;
};

struct RaiseSkill {
    std::uint32_t skill = 0;
    std::uint32_t experience = 0;
};

struct TrainSkill {
    std::uint32_t skill = 0;
    std::int32_t credits = 0;
};

struct ChooseTitle {
    std::uint32_t title = 0;
};

struct QueryAge {
    ObjectId target; ///< None for oneself.
};

struct QueryBirth {
    ObjectId target;
};

struct AbandonContract {
    std::uint32_t contract = 0;
};

struct SetOption {
    std::uint32_t option = 0;
    std::uint32_t value = 0;
};

struct AddShortcut {
    Shortcut shortcut;
};

struct RemoveShortcut {
    std::uint32_t index = 0;
};

struct FinishBarber : Looks {};
struct EnterPkLite {};

// To the client.

struct Titles {
    std::uint32_t version = 1;
    std::uint32_t shown = 0;
    std::vector<std::uint32_t> titles;
};

struct TitleGained {
    std::uint32_t title = 0;
    bool shown = false;
};

struct Age {
    std::string name; ///< Empty for oneself.
    std::string age;
};

struct Contracts {
    Table<ContractProgress> contracts;
};

struct ContractChanged {
    ContractProgress progress;
    bool removed = false;
    bool shown = false;
    std::optional<std::array<std::uint32_t, 3>> padding; ///< The retail servers sent it.
};

struct StartBarber : Looks {};

} // namespace ps::net
