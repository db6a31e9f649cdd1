#pragma once

#include "core/net/messages/Objects.h"
#include "core/net/messages/WeenieErrors.h"

#include <string>
#include <vector>

// Houses.

namespace ps::net {

// To the server.

struct BuyHouse {
    ObjectId crystal;
    std::vector<ObjectId> payment;
};

struct RentHouse {
    ObjectId crystal;
    std::vector<ObjectId> payment;
};

struct QueryCrystal {
    ObjectId crystal;
};

struct ListHouses {
    std::uint32_t houseType = 0;
};

struct AddGuest {
    std::string name;
};

struct RemoveGuest {
    std::string name;
};

struct BootGuest {
    std::string name;
};

struct PermitStorage {
    std::string name;
    bool permitted = false;
};

struct OpenHouse {
    bool open = false;
};

struct ShowHooks {
    bool shown = false;
};

struct AdmitAllegiance {
    bool admitted = false;
};

struct PermitAllegianceStorage {
    bool permitted = false;
};

struct QueryHouse {};
struct AbandonHouse {};
struct ListGuests {};
struct RemoveAllGuests {};
struct BootEveryone {};
struct PermitAllStorage {};
struct ForbidAllStorage {};

// To the client.

struct HousePayment {
    std::int32_t amount = 0;
    std::int32_t paid = 0;
    std::uint32_t classId = 0;
    std::string name;
    std::string pluralName;
};

struct HouseProfile {
    ObjectId crystal;
    std::uint32_t dwelling = 0;
    ObjectId owner;
    std::uint32_t flags = 0;
    std::int32_t minLevel = -1;
    std::int32_t maxLevel = -1;
    std::int32_t minRank = -1;
    std::int32_t maxRank = -1;
    bool maintenanceFree = false;
    std::uint32_t houseType = 0;
    std::string ownerName;
    std::vector<HousePayment> price;
    std::vector<HousePayment> rent;
};

struct OwnHouse {
    std::uint32_t buyTime = 0;
    std::uint32_t rentTime = 0;
    std::uint32_t houseType = 0;
    bool maintenanceFree = false;
    std::vector<HousePayment> price;
    std::vector<HousePayment> rent;
    Position position;
};

struct HouseStatus {
    ErrorCode error = ErrorCode::None;
};

struct HouseRestrictionsChanged {
    std::uint8_t sequence = 0;
    ObjectId house;
    HouseRestrictions restrictions;
};

struct Guest {
    ObjectId player;
    bool storage = false;
    std::string name;
};

struct GuestList {
    std::uint32_t version = 0x10000002;
    std::uint32_t flags = 0;
    ObjectId monarch;
    std::vector<Guest> guests;
    std::uint16_t guestBuckets = 64;
    std::vector<ObjectId> roommates;
};

struct AvailableHouses {
    std::uint32_t houseType = 0;
    std::vector<CellId> cells;
    std::int32_t total = 0;
};

} // namespace ps::net
