#include "core/base/Error.h"
#include "core/dat/DatWriter.h"
#include "core/dat/Image.h"
#include "core/dat/container/DatFile.h"
#include "tests/fuzz/Target.h"
#include "tests/support/SampleRecords.h"
#include "tests/support/SampleSounds.h"

#include <QJsonValue>

namespace ps::fuzz {
namespace {

std::vector<Bytes> containerSeeds() {
    std::vector<Bytes> seeds;
    for (const std::uint32_t count : {2U, 64U}) { // one directory node, and three
        std::map<DataId, Bytes> records;
        for (std::uint32_t i = 1; i <= count; ++i) {
            records[DataId(i * 3)] = Bytes(i == 1 ? 600 : i, static_cast<std::uint8_t>(i));
        }
        seeds.push_back(dat::encodeDatFile(dat::FileKind::Cell, records));
        seeds.push_back(dat::encodeDatFile(dat::FileKind::Cell, records, {.compress = true, .debugFill = true}));
    }
    return seeds;
}

bool runContainer(ByteView input) {
    bool whole = true;
    try {
        const dat::DatFile file(scratchFile("container.dat", input));
        std::optional<DataId> previous;
        const auto read = [&](const dat::Entry& entry) {
            require(!previous || *previous < entry.id, "a walk gives each id once, in order");
            previous = entry.id;
            try {
                Bytes bytes;
                file.read(entry, {}, bytes);
                require(file.find(entry.id).has_value(), "what is listed can be found");
            } catch (const Error&) {
                whole = false;
            }
        };
        for (const dat::IdRange range : file.slices()) {
            file.forEach(range, read, [&](const std::string&) { whole = false; });
        }
    } catch (const Error&) {
        return false;
    }
    return whole;
}

std::vector<Bytes> recordSeeds() {
    std::vector<Bytes> seeds;
    const auto add = [&](const auto& record) {
        seeds.push_back(tagged(static_cast<unsigned>(record.type), encodeLayout(record)));
    };
    std::apply([&](const auto&... record) { (add(record), ...); }, test::sampleRecords());

    using enum dat::PixelFormat;
    const DataId id(0x06000001);
    for (const dat::PixelFormat format : {R8G8B8, A8R8G8B8, R5G6B5, A4R4G4B4, A8, Dxt1, Dxt3, Dxt5, Jpeg}) {
        add(dat::encodeImage(id, dat::Image::filled(8, 4, 0xFF336699), format));
    }
    for (const dat::PixelFormat format : {P8, Index16}) {
        add(dat::encodeIndexedImage(id, 2, 2, std::array<std::uint16_t, 4>{0, 9, 3, 200}, DataId(0x04000001), format));
    }
    add(test::mp3Wave(DataId(0x0A000001)));
    return seeds;
}

/// The first byte is the RecordType.
bool runRecord(ByteView input) {
    static const auto master = get<dat::DbProperties>(test::sampleRecords()).master;
    dat::AllRecords records;
    get<dat::DbProperties>(records).master = master;
    const auto type = static_cast<dat::RecordType>(input.empty() ? 0 : input.front());
    Field description;
    const auto read = [&](auto& record) {
        Archive io(input.subspan(1), &description);
        layout(io, record);
        io.expectEnd();
    };
    try {
        if (!dat::visitRecord(records, type, read)) {
            return false;
        }
        toOutline(description);
        toJson(description);
        if (type == dat::RecordType::RenderSurface) {
            const dat::Image image = dat::decodeImage(get<dat::RenderSurface>(records), std::vector<dat::Argb>(256));
            require(std::ssize(image.rgba) == std::ptrdiff_t{4} * image.width * image.height, "an image is whole");
        } else if (type == dat::RecordType::Wave) {
            const dat::Sound sound = dat::decodeWave(get<dat::Wave>(records));
            require(sound.rate > 0 && std::ssize(sound.samples) % sound.channels == 0, "a sound has whole frames");
        }
    } catch (const Error&) {
        return false;
    }
    return true;
}

} // namespace

Target containerTarget() {
    return {"container", containerSeeds, runContainer};
}

Target recordTarget() {
    return {"record", recordSeeds, runRecord};
}

} // namespace ps::fuzz
