#include "core/dat/Verify.h"

#include "core/base/Error.h"
#include "core/dat/GameData.h"
#include "core/dat/Lookups.h"
#include "core/dat/PixelFormats.h"
#include "core/dat/Usable.h"
#include "core/dat/container/DatFile.h"
#include "core/dat/records/AllRecords.h"

#include <atomic>
#include <future>
#include <thread>
#include <unordered_map>

namespace ps::dat {
namespace {

struct VerifySlice {
    const DatFile* file = nullptr;
    IdRange range;
};

/// Decodes records, and refuses those that could not then be used.
class RecordChecker {
public:
    explicit RecordChecker(const GameData& data) : m_data(data) {
        get<DbProperties>(m_records).master = findMasterProperty(data);
    }

    /// False if it is not decoded, or not all of it.
    bool check(const Entry& entry) {
        bool whole = false;
        visitRecord(m_records, entry.type(), [&](auto& record) {
            m_data.readInto(entry, record);
            try {
                checkContents(record);
            } catch (const Error& error) {
                m_data.file(entry.file)->fail(entry, error.what());
            }
            whole = isWhole(record);
        });
        return whole;
    }

private:
    template <class Record>
    static bool isWhole(const Record& record) {
        if constexpr (requires { record.undecoded; }) {
            return record.undecoded.empty();
        }
        return true;
    }

    template <class Record>
    void checkContents(const Record& record) {
        if constexpr (requires { checkUsable(record); }) {
            checkUsable(record);
        }
    }

    void checkContents(const RenderSurface& image) {
        checkImage(image, image.paletted() ? sizeOfPalette(image.defaultPalette) : 0);
    }

    std::size_t sizeOfPalette(DataId id) {
        auto found = m_paletteSizes.find(id);
        if (found == m_paletteSizes.end()) {
            found = m_paletteSizes.emplace(id, m_data.read<Palette>(id).colours.size()).first;
        }
        return found->second;
    }

    const GameData& m_data;
    AllRecords m_records; ///< Decoded into over and over, so that it soon stops allocating.
    std::unordered_map<DataId, std::size_t> m_paletteSizes;
};

/// One thread's share.
Verification verifySlices(const GameData& data, std::span<const VerifySlice> slices, std::atomic_size_t& next) {
    Verification result;
    RecordChecker checker(data);
    const DatFile::Visit check = [&](const Entry& entry) {
        ++result.records;
        try {
            if (entry.size == 0 || !checker.check(entry)) {
                data.bytes(entry); // its blocks can be checked all the same
                ++result.skipped;
            }
        } catch (const Error& error) {
            result.failures.push_back({entry.file, entry.id, error.what()});
        }
    };
    for (std::size_t i = next++; i < slices.size(); i = next++) {
        const DatFile& file = *slices[i].file;
        file.forEach(slices[i].range, check,
                     [&](const std::string& problem) { result.failures.push_back({file.kind(), DataId(), problem}); });
    }
    return result;
}

} // namespace

Verification verify(const GameData& data, unsigned threads) {
    std::vector<VerifySlice> slices;
    for (const FileKind kind : allFileKinds) {
        if (const DatFile* const file = data.file(kind)) {
            for (const IdRange range : file->slices()) {
                slices.push_back({file, range});
            }
        }
    }

    std::atomic_size_t next = 0;
    const auto work = [&] { return verifySlices(data, slices, next); };
    std::vector<std::future<Verification>> others;
    for (unsigned i = 1; i < (threads != 0 ? threads : std::thread::hardware_concurrency()); ++i) {
        others.push_back(std::async(std::launch::async, work));
    }
    Verification total = work();
    for (std::future<Verification>& other : others) {
        Verification share = other.get();
        total.records += share.records;
        total.skipped += share.skipped;
        std::ranges::move(share.failures, std::back_inserter(total.failures));
    }

    // Several slices can meet the same damaged directory node.
    const auto key = [](const VerifyFailure& failure) { return std::tie(failure.file, failure.id, failure.problem); };
    std::ranges::sort(total.failures, {}, key);
    total.failures.erase(std::ranges::unique(total.failures, {}, key).begin(), total.failures.end());
    return total;
}

} // namespace ps::dat
