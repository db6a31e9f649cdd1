#pragma once

// Talk and quests, as data. Each character has flags: named counters that begin at 0 and are kept across log-off.
//
//     elder.traits.add(Reactions{{
//         {.cue = Cue::Given, .item = {amulet}, .deeds = {deed::Say{"At last!"}, deed::Experience{500}}},
//         {.when = {.flags = {{"asked"}}}, .deeds = {deed::Say{"Have you found it?"}}},
//         {.deeds = {deed::Ask{"Will you help?", {deed::SetFlag{"asked"}, deed::Give{{key}}}, {deed::Say{"A
//         pity."}}}}},
//     }});

#include "core/server/Population.h"

#include <variant>

namespace ps::server {

struct FlagCount {
    std::string name;
    int atLeast = 1;
};

/// All of it must hold of the player. An empty one always does.
struct Condition {
    std::vector<FlagCount> flags;
    std::vector<std::string> without; ///< Flags that are 0.
    std::vector<ItemCount> carrying;
    int level = 0;
};

struct Deed;
using Deeds = std::vector<Deed>;

/// In any text, {name} stands for the player's name.
namespace deed {

/// In a tell.
struct Say {
    std::string text;
};

/// A line from nobody.
struct Narrate {
    std::string text;
    bool popUp = false; ///< It is also shown in a box.
};

struct Gesture {
    std::uint32_t motion = 0;
};

/// The deeds that follow wait. They are done at once if the player logs off first.
struct Pause {
    int ticks = 30;
};

/// What the player has no room for is put at their feet.
struct Give {
    ItemCount items;
};

/// As many of them as the player has.
struct Take {
    ItemCount items;
};

struct Teach {
    std::uint32_t spell = 0;
};

/// Trains it, at no cost.
struct Train {
    std::uint32_t skill = 0;
};

/// On the player, without fail.
struct Cast {
    std::uint32_t spell = 0;
};

struct Experience {
    std::uint64_t amount = 0;
};

struct Title {
    std::uint32_t title = 0;
    std::string name; ///< For the line that tells of it.
};

/// Adds 1 to it.
struct SetFlag {
    std::string name;
};

struct ClearFlag {
    std::string name;
};

struct Teleport {
    Position destination;
};

/// Unlocks and opens the door that is placed with this id.
struct OpenDoor {
    ObjectId door;
};

/// The deeds after it do not wait for the answer. No answer is a no.
struct Ask {
    std::string question;
    Deeds yes;
    Deeds no;
};

struct If {
    Condition condition;
    Deeds then;
    Deeds otherwise;
};

} // namespace deed

struct Deed {
    using Kind = std::variant<deed::Say, deed::Narrate, deed::Gesture, deed::Pause, deed::Give, deed::Take, deed::Teach,
                              deed::Train, deed::Cast, deed::Experience, deed::Title, deed::SetFlag, deed::ClearFlag,
                              deed::Teleport, deed::OpenDoor, deed::Ask, deed::If>;

    template <class What>
        requires(!std::is_same_v<What, Deed>)
    Deed(What what) : kind(std::move(what)) {} // NOLINT(google-explicit-constructor): lists of deeds read as prose

    Kind kind;
};

enum class Cue {
    Used,       ///< Talked to, opened, read or eaten: after whatever else using it does.
    Given,      ///< Handed `item`, which it keeps. What no reaction wants is refused.
    Slain,      ///< For its killer.
    Acquired,   ///< Of an item: picked up, looted, bought, made or received.
    Approached, ///< The player has come within 5 m of it.
};

struct Reaction {
    Cue cue = Cue::Used;
    ItemCount item; ///< For Given. It takes just so many, and refuses if the player has fewer.
    Condition when;
    Deeds deeds;
};

/// Of any object. For each cue, the first that fits is done.
struct Reactions {
    std::vector<Reaction> reactions;
};

/// Of a door, portal, chest or anything else in the world: only those who meet the condition can use it.
struct Restricted {
    Condition to;
    std::string refusal;
};

} // namespace ps::server
