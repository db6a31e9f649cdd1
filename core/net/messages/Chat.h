#pragma once

#include "core/base/Ids.h"

namespace ps::net {

/// Decides a line's colour.
enum class ChatType : std::uint32_t {
    Broadcast = 0,
    All = 1, ///< Only in squelches.
    Speech = 2,
    Tell = 3,
    OutgoingTell = 4,
    System = 5,
    Combat = 6,
    Magic = 7,
    Channel = 8,
    OutgoingChannel = 9,
    Social = 10,
    OutgoingSocial = 11,
    Emote = 12,
    Advancement = 13,
    Abuse = 14,
    Help = 15,
    Appraisal = 16,
    Spellcasting = 17,
    Allegiance = 18,
    Fellowship = 19,
    WorldBroadcast = 20,
    CombatEnemy = 21,
    CombatSelf = 22,
    Recall = 23,
    Craft = 24,
    Salvaging = 25,
    AdminTell = 31,
};

// To the server.

/// Speech, or a command for the server if it begins with @.
struct Talk {
    std::string text;
};

struct Tell {
    std::string text;
    std::string targetName;
};

struct TellObject {
    std::string text;
    ObjectId target;
};

struct Emote {
    std::string text;
};

/// The words that go with a posed emote such as *wave*.
struct SoulEmote {
    std::string text;
};

struct TalkOnChannel {
    std::uint32_t channel = 0;
    std::string text;
};

// To the client.

struct SystemChat {
    std::string text;
    ChatType type = ChatType::Broadcast;
};

struct HearSpeech {
    std::string text;
    std::string senderName;
    ObjectId sender;
    ChatType type = ChatType::Speech;
};

struct HearRangedSpeech {
    std::string text;
    std::string senderName;
    ObjectId sender;
    float range = 0;
    ChatType type = ChatType::Speech;
};

struct HearTell {
    std::string text;
    std::string senderName;
    ObjectId sender;
    ObjectId target;
    ChatType type = ChatType::Tell;
    std::uint32_t secretFlags = 0;
};

struct HearEmote {
    ObjectId sender;
    std::string senderName;
    std::string text;
};

struct HearSoulEmote {
    ObjectId sender;
    std::string senderName;
    std::string text;
};

struct HearChannel {
    std::uint32_t channel = 0;
    std::string senderName; ///< Empty for the player's own words.
    std::string text;
};

/// Shown briefly over the view.
struct TransientText {
    std::string text;
};

struct PopupText {
    std::string text;
};

} // namespace ps::net
