#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Patches.h"

namespace ps::net {

void layout(Archive& io, PatchRecord& record) {
    constexpr std::size_t countBytes = 4; // the count includes itself
    io.field("dat_type", record.dat.type);
    io.field("dat_id", record.dat.id);
    io.field("resource_type", record.type);
    io.field("id", record.id);
    io.field("iteration", record.iteration);
    io.fieldAs<std::uint8_t>("compressed", record.compressed);
    io.field("version", record.version);
    const std::size_t size = io.count<std::uint32_t>(record.data.size() + countBytes);
    io.blob("data", record.data, size - std::min(size, countBytes));
}

void layout(Archive& io, RequestRecord& body) {
    io.field("resource_type", body.type);
    io.field("id", body.id);
}

void layout(Archive& io, RecordUnavailable& body) {
    io.field("resource_type", body.type);
    io.field("id", body.id);
    io.field("error", body.error);
}

MessageKinds patchKinds() {
    return {
        toServer<RequestRecord>(0xF7E3, nothingPrivate, Queue::Data),
        toClient<PatchRecord>(0xF7E2, nothingPrivate, Queue::Data),
        toClient<RecordUnavailable>(0xF7E4, nothingPrivate, Queue::Data),
    };
}

} // namespace ps::net
