#pragma once

#include "core/base/Bytes.h"
#include "core/net/messages/Login.h"

// The records that a server sends after a DatPatchOffer.

namespace ps::net {

/// How the protocol numbers the cell file's types.
enum class ResourceType : std::uint32_t { LandBlock = 1, LandBlockInfo, EnvCell };

struct RequestRecord {
    ResourceType type = ResourceType::LandBlock;
    DataId id;
};

struct PatchRecord {
    DatKey dat;
    ResourceType type = {};

    DataId id;
    std::uint32_t iteration = 0;
    bool compressed = false; ///< The data is then the true size and a zlib stream.
    std::uint32_t version = 3;
    Bytes data;
};

struct RecordUnavailable {
    ResourceType type = ResourceType::LandBlock;
    DataId id;
    std::uint32_t error = 1;
};

} // namespace ps::net
