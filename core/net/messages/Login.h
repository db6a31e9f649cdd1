#pragma once

#include "core/base/Ids.h"

#include <vector>

// From the end of the handshake to entering the world, and leaving it.

namespace ps::net {

// To the client.

struct CharacterSummary {
    ObjectId id;
    std::string name;
    std::uint32_t secondsUntilDeleted = 0; ///< 0 unless it is being deleted.
};

struct CharacterList {
    std::uint32_t status = 0;
    std::vector<CharacterSummary> characters;
    std::uint32_t deletedCount = 0;
    std::uint32_t slotCount = 11;
    std::string account; ///< EnterWorld must spell it this way.
    bool usesChatRooms = true;
    bool hasExpansion = true;
};

struct ServerName {
    std::int32_t connections = 0;
    std::int32_t maxConnections = 0;
    std::string name;
};

struct EnterWorldServerReady {};
struct LogOffDone {};

enum class CharacterErrorCode : std::uint32_t {
    AccountInUse = 1,
    AccountLoginFailed = 3,
    ServerCrashed = 4,
    LogOffFailed = 5,
    DeleteFailed = 6,
    ServerDown = 8,
    AccountInvalid = 9,
    NoSuchAccount = 10,
    EnterFailed = 11,
    StressAccount = 12,
    CharacterInWorld = 13,
    AccountMissing = 14,
    CharacterNotOwned = 15,
    CharacterStillInWorld = 16,
    CharacterTooOld = 17,
    CharacterCorrupt = 18,
    StartServerDown = 19,
    CouldNotPlace = 20,
    ServerFull = 21,
    CharacterLocked = 23,
    SubscriptionExpired = 24,
};

struct CharacterError {
    CharacterErrorCode code = CharacterErrorCode::EnterFailed;
};

struct AccountBoot {
    std::optional<std::string> reason; ///< The end of a sentence: " because ...".
};

struct AccountBanned {
    std::uint32_t secondsLeft = 0;
    std::optional<std::string> reason;
};

enum class CreationResult : std::uint32_t {
    Created = 1,
    Pending = 2,
    NameInUse = 3,
    NameBanned = 4,
    Corrupt = 5,
    DatabaseDown = 6,
    NotPrivileged = 7,
};

struct CharacterCreateResponse {
    CreationResult result = CreationResult::Created;
    CharacterSummary character; ///< Only if it was created.
};

/// Asks which iterations of the DAT files the client has.
struct DatInterrogation {
    std::uint32_t region = 1;
    std::uint32_t nameLanguage = 1;
    std::uint32_t product = 1;
    std::vector<std::uint32_t> languages{0, 1};
};

/// Which DAT file is meant.
struct DatKey {
    std::uint32_t type = 0;
    std::uint32_t id = 0;

    bool operator==(const DatKey&) const = default;
};

constexpr DatKey portalDat{0, 1};
constexpr DatKey cellDat{1, 2};
constexpr DatKey languageDat{1, 3};

struct DatRevision {
    DatKey dat;
    std::uint32_t iteration = 0;
    std::vector<DataId> downloads;
    std::vector<DataId> purges;
};

/// The server means to patch the client's files.
struct DatPatchOffer {
    std::uint32_t totalBytes = 0;
    std::vector<DatRevision> revisions;
};

/// The server is content with the client's files.
struct DatCheckDone {};

// To the server.

struct DatIterations {
    DatKey dat;
    std::int32_t count = 0;
    std::vector<std::int32_t> runs; ///< Single iterations, or minus a run's length followed by its first.

    /// Every iteration from 1 to `count`.
    static DatIterations whole(DatKey dat, std::int32_t count);
};

struct DatInterrogationResponse {
    std::uint32_t language = 1;
    std::vector<DatIterations> dats;
    std::vector<DatIterations> unkeyedDats;
    std::uint32_t flags = 0;
};

struct DatCheckAcknowledged {};
struct EnterWorldRequest {};

struct EnterWorld {
    ObjectId character;
    std::string account;
};

/// After entering and after every teleport.
struct LoginComplete {};

struct LogOffRequest {
    ObjectId character;
};

/// Indices into the lists of the CharGen table, and shades from 0 to 1.
struct CharacterLooks {
    static constexpr std::uint32_t noHeadgear = 0xFFFFFFFF;

    std::uint32_t eyes = 0;
    std::uint32_t nose = 0;
    std::uint32_t mouth = 0;
    std::uint32_t hairColour = 0;
    std::uint32_t eyeColour = 0;
    std::uint32_t hairStyle = 0;
    std::uint32_t headgearStyle = noHeadgear;
    std::uint32_t headgearColour = 0;
    std::uint32_t shirtStyle = 0;
    std::uint32_t shirtColour = 0;
    std::uint32_t trousersStyle = 0;
    std::uint32_t trousersColour = 0;
    std::uint32_t footwearStyle = 0;
    std::uint32_t footwearColour = 0;
    double skinShade = 0;
    double hairShade = 0;
    double headgearShade = 0;
    double shirtShade = 0;
    double trousersShade = 0;
    double footwearShade = 0;
};

enum class Training : std::uint32_t { Unusable, Untrained, Trained, Specialised };

struct CharacterCreate {
    /// ACE ends the session unless `skills` has exactly this many.
    static constexpr std::size_t skillCount = 55;

    std::string account;
    std::uint32_t version = 1;
    std::uint32_t heritage = 1;
    std::uint32_t sex = 1;
    CharacterLooks looks;
    std::int32_t templateIndex = 0;
    std::uint32_t strength = 10;
    std::uint32_t endurance = 10;
    std::uint32_t coordination = 10;
    std::uint32_t quickness = 10;
    std::uint32_t focus = 10;
    std::uint32_t self = 10;
    std::uint32_t slot = 0;
    std::uint32_t classId = 1;
    std::vector<Training> skills; ///< By skill number.
    std::string name;
    std::uint32_t startArea = 0;
    bool admin = false;
    bool sentinel = false;
    std::optional<std::uint32_t> checksum; ///< The original client adds one; ACE does not read it.
};

struct PingRequest {};
struct PingResponse {};

// Whole sentences for the user.

std::string explain(const CharacterError& error);
std::string explain(const AccountBoot& boot);
std::string explain(const AccountBanned& ban);
std::string explain(const DatPatchOffer& offer);
std::string explain(CreationResult result);

} // namespace ps::net
