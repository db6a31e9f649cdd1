#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Login.h"

namespace ps::net {

void layout(Archive& io, CharacterSummary& character) {
    io.field("guid", character.id);
    io.text("name", character.name);
    io.field("delete_seconds", character.secondsUntilDeleted);
}

void layout(Archive& io, CharacterList& list) {
    io.field("status", list.status);
    wireField(io, "characters", list.characters);
    io.field("deleted_count", list.deletedCount);
    io.field("slots", list.slotCount);
    io.text("account", list.account);
    wireField(io, "turbine_chat", list.usesChatRooms);
    wireField(io, "throne_of_destiny", list.hasExpansion);
}

void layout(Archive& io, ServerName& server) {
    io.field("connections", server.connections);
    io.field("max_connections", server.maxConnections);
    io.text("name", server.name);
}

void layout(Archive& io, CharacterError& error) {
    io.field("error", error.code);
}

void layout(Archive& io, AccountBoot& boot) {
    trailingField(io, "reason", boot.reason);
}

void layout(Archive& io, AccountBanned& ban) {
    io.field("seconds_left", ban.secondsLeft);
    trailingField(io, "reason", ban.reason);
}

void layout(Archive& io, CharacterCreateResponse& response) {
    io.field("result", response.result);
    if (response.result == CreationResult::Created) {
        io.field("character", response.character);
    }
}

void layout(Archive& io, DatInterrogation& question) {
    io.field("region", question.region);
    io.field("name_language", question.nameLanguage);
    io.field("product", question.product);
    wireField(io, "languages", question.languages);
}

void layout(Archive& io, DatKey& dat) {
    io.field("dat_type", dat.type);
    io.field("dat_id", dat.id);
}

void layout(Archive& io, DatRevision& revision) {
    layout(io, revision.dat);
    io.field("iteration", revision.iteration);
    wireField(io, "downloads", revision.downloads);
    wireField(io, "purges", revision.purges);
}

void layout(Archive& io, DatPatchOffer& offer) {
    io.field("total_bytes", offer.totalBytes);
    wireField(io, "revisions", offer.revisions);
}

void layout(Archive& io, DatIterations& iterations) {
    layout(io, iterations.dat);
    io.field("iterations", iterations.count);
    // The list has no count: it ends when its runs add up. A run's first iteration is then counted as a single one.
    const auto runs = [&] {
        std::int64_t covered = 0;
        for (std::size_t i = 0; io.reading() ? covered < iterations.count : i < iterations.runs.size(); ++i) {
            std::int32_t& run = io.reading() ? iterations.runs.emplace_back() : iterations.runs[i];
            io.field({}, run);
            covered += run < 0 ? -std::int64_t{run} - 1 : 1;
        }
    };
    io.group("runs", runs, Field::Shape::List);
}

void layout(Archive& io, DatInterrogationResponse& answer) {
    io.field("language", answer.language);
    wireField(io, "dats", answer.dats);
    wireField(io, "unkeyed_dats", answer.unkeyedDats);
    io.field("flags", answer.flags);
}

void layout(Archive& io, EnterWorld& entry) {
    io.field("guid", entry.character);
    io.text("account", entry.account);
}

void layout(Archive& io, LogOffRequest& request) {
    io.field("guid", request.character);
}

void layout(Archive& io, CharacterLooks& looks) {
    io.field("eyes", looks.eyes);
    io.field("nose", looks.nose);
    io.field("mouth", looks.mouth);
    io.field("hair_colour", looks.hairColour);
    io.field("eye_colour", looks.eyeColour);
    io.field("hair_style", looks.hairStyle);
    io.field("headgear_style", looks.headgearStyle);
    io.field("headgear_colour", looks.headgearColour);
    io.field("shirt_style", looks.shirtStyle);
    io.field("shirt_colour", looks.shirtColour);
    io.field("trousers_style", looks.trousersStyle);
    io.field("trousers_colour", looks.trousersColour);
    io.field("footwear_style", looks.footwearStyle);
    io.field("footwear_colour", looks.footwearColour);
    io.field("skin_shade", looks.skinShade);
    io.field("hair_shade", looks.hairShade);
    io.field("headgear_shade", looks.headgearShade);
    io.field("shirt_shade", looks.shirtShade);
    io.field("trousers_shade", looks.trousersShade);
    io.field("footwear_shade", looks.footwearShade);
}

void layout(Archive& io, CharacterCreate& character) {
    io.text("account", character.account);
    io.field("version", character.version);
    io.field("heritage", character.heritage);
    io.field("sex", character.sex);
    io.field("looks", character.looks);
    io.field("template", character.templateIndex);
    io.field("strength", character.strength);
    io.field("endurance", character.endurance);
    io.field("coordination", character.coordination);
    io.field("quickness", character.quickness);
    io.field("focus", character.focus);
    io.field("self", character.self);
    io.field("slot", character.slot);
    io.field("class", character.classId);
    wireField(io, "skills", character.skills);
    io.text("name", character.name);
    io.field("start_area", character.startArea);
    wireField(io, "admin", character.admin);
    wireField(io, "sentinel", character.sentinel);
    trailingField(io, "checksum", character.checksum);
}

MessageKinds loginKinds() {
    return {
        toClient<CharacterList>(0xF658, &CharacterList::account),
        toClient<ServerName>(0xF7E1, nothingPrivate),
        toClient<EnterWorldServerReady>(0xF7DF, nothingPrivate),
        toClient<LogOffDone>(0xF653, nothingPrivate),
        toClient<CharacterError>(0xF659, nothingPrivate),
        toClient<AccountBoot>(0xF7DC, &AccountBoot::reason),
        toClient<AccountBanned>(0xF7C1, &AccountBanned::reason),
        toClient<CharacterCreateResponse>(0xF643, nothingPrivate),
        toClient<DatInterrogation>(0xF7E5, nothingPrivate, Queue::Data),
        toClient<DatPatchOffer>(0xF7E7, nothingPrivate, Queue::Data),
        toClient<DatCheckDone>(0xF7EA, nothingPrivate, Queue::Data),
        toServer<DatInterrogationResponse>(0xF7E6, nothingPrivate, Queue::Data),
        toServer<DatCheckAcknowledged>(0xF7EA, nothingPrivate, Queue::Data),
        toServer<EnterWorldRequest>(0xF7C8, nothingPrivate, Queue::Login),
        toServer<EnterWorld>(0xF657, &EnterWorld::account, Queue::Login),
        toServer<LogOffRequest>(0xF653, nothingPrivate, Queue::Login),
        toServer<CharacterCreate>(0xF656, &CharacterCreate::account, Queue::Login),
        gameAction<LoginComplete>(0x00A1, nothingPrivate),
        gameAction<PingRequest>(0x01E9, nothingPrivate),
        gameEvent<PingResponse>(0x01EA, nothingPrivate),
    };
}

} // namespace ps::net
