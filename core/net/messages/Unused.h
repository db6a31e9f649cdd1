#pragma once

#include "core/net/messages/Housing.h"
#include "core/net/messages/Player.h"

#include <string>
#include <vector>

// What ACE or the retail servers can send and the client has no use for, so that any capture reads whole.

namespace ps::net {

// To the server.

struct ReportAbuse {
    std::string name;
    std::uint32_t status = 0;
    std::string complaint;
};

// To the client.

struct ObjectSkill {
    std::uint8_t sequence = 0;
    ObjectId object;
    std::uint32_t id = 0;
    Skill skill;
};

struct PlayerSkillLevel {
    std::uint8_t sequence = 0;
    std::uint32_t skill = 0;
    std::uint32_t level = 0;
};

struct ObjectSkillLevel {
    std::uint8_t sequence = 0;
    ObjectId object;
    std::uint32_t skill = 0;
    std::uint32_t level = 0;
};

struct ObjectAttribute {
    std::uint8_t sequence = 0;
    ObjectId object;
    AttributeId id = AttributeId::Strength;
    Attribute attribute;
};

struct ObjectVital {
    std::uint8_t sequence = 0;
    ObjectId object;
    VitalId id = VitalId::MaxHealth;
    Vital vital;
};

struct EchoedPosition {
    ObjectId object;
    Vec3 origin = Vec3(0);
    Quat orientation = Quat(1, 0, 0, 0);
    Sequence instance = {};

    Sequence serverControl = {};

    Sequence teleport = {};

    Sequence forcePosition = {};

    bool contact = false;
};

struct Inscription {
    ObjectId item;
    std::string text;
    ObjectId scribe;
    std::string scribeName;
    std::string scribeAccount;
};

struct AppraisalDone {
    std::uint32_t unused = 0;
};

struct FellowStatsDone {};

struct AllegianceUpdateAborted {
    ErrorCode error = ErrorCode::None;
};

struct TradeOpenedBy {
    ObjectId source;
};

struct TradeWithdrawn {
    ObjectId item;
    std::uint32_t side = 0;
};

struct RentTime {
    std::uint32_t time = 0;
};

struct RentPayments {
    std::vector<HousePayment> rent;
};

struct HouseTransaction {
    ErrorCode error = ErrorCode::None;
};

struct QueryPlugins {
    std::uint32_t context = 0;
};

} // namespace ps::net
