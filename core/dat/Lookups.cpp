#include "core/dat/Lookups.h"

#include "core/base/Error.h"
#include "core/dat/GameData.h"
#include "core/dat/container/DatFile.h"

namespace ps::dat {

DataId masterMapId(const GameData& data) {
    const DataId named(data.file(FileKind::Portal)->header().masterMap);
    return typeOf(named) == RecordType::DidMapper ? named : DidMapper::usualMasterId;
}

std::optional<DidMapper> findMapper(const GameData& data, std::uint32_t group) {
    const std::optional<DidMapper> master = data.find<DidMapper>(masterMapId(data));
    return master ? data.find<DidMapper>(master->records.valueOf(group)) : std::nullopt;
}

std::shared_ptr<const MasterProperty> findMasterProperty(const GameData& data) {
    try {
        return std::make_shared<const MasterProperty>(data.read<MasterProperty>(MasterProperty::usualId));
    } catch (const Error&) {
        return nullptr;
    }
}

std::optional<DbProperties> findProperties(const GameData& data, DataId id) {
    DbProperties record{.master = findMasterProperty(data)};
    return data.readInto(id, record) ? std::optional(std::move(record)) : std::nullopt;
}

} // namespace ps::dat
