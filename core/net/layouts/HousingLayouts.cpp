#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Housing.h"

namespace ps::net {

void layout(Archive& io, BuyHouse& body) {
    io.field("crystal", body.crystal);
    wireField(io, "payment", body.payment);
}

void layout(Archive& io, RentHouse& body) {
    io.field("crystal", body.crystal);
    wireField(io, "payment", body.payment);
}

void layout(Archive& io, QueryCrystal& body) {
    io.field("crystal", body.crystal);
}

void layout(Archive& io, ListHouses& body) {
    io.field("house_type", body.houseType);
}

void layout(Archive& io, AddGuest& body) {
    io.text("name", body.name);
}

void layout(Archive& io, RemoveGuest& body) {
    io.text("name", body.name);
}

void layout(Archive& io, BootGuest& body) {
    io.text("name", body.name);
}

void layout(Archive& io, PermitStorage& body) {
    io.text("name", body.name);
    wireField(io, "permitted", body.permitted);
}

void layout(Archive& io, OpenHouse& body) {
    wireField(io, "open", body.open);
}

void layout(Archive& io, ShowHooks& body) {
    wireField(io, "shown", body.shown);
}

void layout(Archive& io, AdmitAllegiance& body) {
    wireField(io, "admitted", body.admitted);
}

void layout(Archive& io, PermitAllegianceStorage& body) {
    wireField(io, "permitted", body.permitted);
}

void layout(Archive& io, HousePayment& body) {
    io.field("amount", body.amount);
    io.field("paid", body.paid);
    io.field("wcid", body.classId);
    io.text("name", body.name);
    io.text("plural_name", body.pluralName);
}

void layout(Archive& io, HouseProfile& body) {
    io.field("crystal", body.crystal);
    io.field("dwelling", body.dwelling);
    io.field("owner", body.owner);
    io.hex("flags", body.flags);
    io.field("min_level", body.minLevel);
    io.field("max_level", body.maxLevel);
    io.field("min_rank", body.minRank);
    io.field("max_rank", body.maxRank);
    wireField(io, "maintenance_free", body.maintenanceFree);
    io.field("house_type", body.houseType);
    io.text("owner_name", body.ownerName);
    wireField(io, "buy", body.price);
    wireField(io, "rent", body.rent);
}

void layout(Archive& io, OwnHouse& body) {
    io.field("buy_time", body.buyTime);
    io.field("rent_time", body.rentTime);
    io.field("house_type", body.houseType);
    wireField(io, "maintenance_free", body.maintenanceFree);
    wireField(io, "buy", body.price);
    wireField(io, "rent", body.rent);
    wireField(io, "position", body.position);
}

void layout(Archive& io, HouseStatus& body) {
    io.field("error", body.error);
}

void layout(Archive& io, HouseRestrictionsChanged& body) {
    io.field("sequence", body.sequence);
    io.field("guid", body.house);
    io.field("restrictions", body.restrictions);
}

void layout(Archive& io, Guest& body) {
    io.field("guid", body.player);
    wireField(io, "storage", body.storage);
    io.text("name", body.name);
}

void layout(Archive& io, GuestList& body) {
    io.hex("version", body.version);
    io.hex("flags", body.flags);
    io.field("monarch", body.monarch);
    hashedList(io, "guests", body.guests, body.guestBuckets);
    wireField(io, "roommates", body.roommates);
}

void layout(Archive& io, AvailableHouses& body) {
    io.field("house_type", body.houseType);
    wireField(io, "cells", body.cells);
    io.field("total", body.total);
}

MessageKinds housingKinds() {
    return {
        gameAction<BuyHouse>(0x021C, nothingPrivate),
        gameAction<RentHouse>(0x0221, nothingPrivate),
        gameAction<QueryCrystal>(0x0258, nothingPrivate),
        gameAction<ListHouses>(0x0270, nothingPrivate),
        gameAction<AddGuest>(0x0245, &AddGuest::name),
        gameAction<RemoveGuest>(0x0246, &RemoveGuest::name),
        gameAction<BootGuest>(0x024A, &BootGuest::name),
        gameAction<PermitStorage>(0x0249, &PermitStorage::name),
        gameAction<OpenHouse>(0x0247, nothingPrivate),
        gameAction<ShowHooks>(0x0266, nothingPrivate),
        gameAction<AdmitAllegiance>(0x0267, nothingPrivate),
        gameAction<PermitAllegianceStorage>(0x0268, nothingPrivate),
        gameAction<QueryHouse>(0x021E, nothingPrivate),
        gameAction<AbandonHouse>(0x021F, nothingPrivate),
        gameAction<ListGuests>(0x024D, nothingPrivate),
        gameAction<RemoveAllGuests>(0x025E, nothingPrivate),
        gameAction<BootEveryone>(0x025F, nothingPrivate),
        gameAction<PermitAllStorage>(0x025C, nothingPrivate),
        gameAction<ForbidAllStorage>(0x024C, nothingPrivate),
        gameEvent<HouseProfile>(0x021D, nothingPrivate),
        gameEvent<OwnHouse>(0x0225, nothingPrivate),
        gameEvent<HouseStatus>(0x0226, nothingPrivate),
        gameEvent<HouseRestrictionsChanged>(0x0248, nothingPrivate),
        gameEvent<GuestList>(0x0257, nothingPrivate),
        gameEvent<AvailableHouses>(0x0271, nothingPrivate),
    };
}

} // namespace ps::net
