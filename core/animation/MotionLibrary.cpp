#include "core/animation/MotionLibrary.h"

#include "core/base/Error.h"
#include "core/dat/GameData.h"
#include "core/dat/Usable.h"
#include "core/dat/records/Animation.h"
#include "core/world/Assets.h"

#include <list>
#include <mutex>
#include <unordered_map>

namespace ps::animation {

/// Records in order of last use. One that is missing is remembered too.
class MotionLibrary::RecordCache {
public:
    explicit RecordCache(std::size_t limit) : m_limit(limit) {}

    template <class Record>
    std::shared_ptr<const Record> fetch(const dat::GameData& data, DataId id) {
        if (dat::typeOf(id) != Record::type) {
            return nullptr;
        }
        const std::scoped_lock lock(m_mutex);
        if (const auto found = m_index.find(id); found != m_index.end()) {
            m_items.splice(m_items.begin(), m_items, found->second);
            return std::static_pointer_cast<const Record>(found->second->record);
        }
        Item item = read<Record>(data, id);
        auto record = std::static_pointer_cast<const Record>(item.record);
        keep(std::move(item));
        return record;
    }

    std::size_t bytes() {
        const std::scoped_lock lock(m_mutex);
        return m_bytes;
    }

private:
    struct Item {
        DataId id;
        std::shared_ptr<const void> record;
        std::size_t bytes = 128;
    };

    template <class Record>
    static Item read(const dat::GameData& data, DataId id) {
        Item item{id};
        try {
            if (const std::optional<dat::Entry> entry = data.locate(Record::type, id)) {
                auto record = std::make_shared<Record>();
                data.readInto(*entry, *record);
                dat::checkUsable(*record);
                item.record = std::move(record);
                item.bytes += std::size_t{2} * entry->size; // Decoded, with its lists' overhead.
            }
        } catch (const Error&) {
            // The object keeps its resting pose. `dat verify` names the damage.
            item.record = nullptr;
        }
        return item;
    }

    void keep(Item item) {
        m_bytes += item.bytes;
        m_items.push_front(std::move(item));
        m_index[m_items.front().id] = m_items.begin();
        while (m_bytes > m_limit) {
            m_bytes -= m_items.back().bytes;
            m_index.erase(m_items.back().id);
            m_items.pop_back();
        }
    }

    std::mutex m_mutex;
    std::size_t m_limit;
    std::size_t m_bytes = 0;
    std::list<Item> m_items;
    std::unordered_map<DataId, std::list<Item>::iterator> m_index;
};

MotionLibrary::MotionLibrary(std::shared_ptr<const world::Assets> assets, std::size_t limit)
    : m_assets(std::move(assets)), m_cache(std::make_unique<RecordCache>(limit)) {}

MotionLibrary::~MotionLibrary() = default;

std::shared_ptr<const dat::MotionTable> MotionLibrary::table(DataId id) const {
    return m_cache->fetch<dat::MotionTable>(m_assets->data(), id);
}

std::shared_ptr<const dat::Animation> MotionLibrary::animation(DataId id) const {
    return m_cache->fetch<dat::Animation>(m_assets->data(), id);
}

std::size_t MotionLibrary::bytes() const {
    return m_cache->bytes();
}

} // namespace ps::animation
