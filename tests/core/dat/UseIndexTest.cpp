#include "core/dat/uses/UseIndex.h"

#include "core/base/QtText.h"
#include "core/dat/DatWriter.h"
#include "core/dat/GameData.h"
#include "core/dat/uses/References.h"
#include "core/dat/uses/UseSummary.h"
#include "tests/support/DemoData.h"
#include "tests/support/SampleRecords.h"
#include "tests/support/TestSuite.h"

#include <QTemporaryDir>

#include <set>

namespace ps::test {

class UseIndexTest : public QObject {
    Q_OBJECT

    using File = dat::FileKind;

    static constexpr DataId image{0x06000001};
    static constexpr DataId texture{0x05000001};
    static constexpr DataId surface{0x08000001};
    static constexpr DataId model{0x01000100}; // also the id of `room`
    static constexpr DataId setup{0x02000001};
    static constexpr DataId room{0x01000100};
    static constexpr DataId nextRoom{0x01000101};

    struct Indexed {
        QTemporaryDir folder;
        std::shared_ptr<const dat::GameData> data;
        std::optional<dat::UseIndex> index;

        explicit Indexed(const dat::DataBuilder& builder) {
            builder.write(folder.path());
            data = std::make_shared<const dat::GameData>(folder.path());
            index = dat::UseIndex::build(data, {.threads = 2});
        }

        QStringList users(dat::RecordRef subject, dat::UseIndex::Reach reach = dat::UseIndex::Reach::All) const {
            QStringList lines;
            for (const dat::User& user : index->usersOf(subject, reach)) {
                lines.append(qformat("{} {} {}", user.record, user.distance, user.through));
            }
            return lines;
        }
    };

    /// The image is absent. It would show on a model and on the walls of the first of two joined rooms.
    static dat::DataBuilder twoRooms() {
        dat::DataBuilder builder;
        builder.add(dat::SurfaceTexture{.id = texture, .images = {image, image}});
        builder.add(dat::Surface{.id = surface, .flags = dat::Surface::Textured, .texture = texture});
        builder.add(dat::GfxObj{.id = model, .surfaces = {surface}});
        builder.add(dat::Setup{.id = setup, .parts = {model}});
        builder.add(dat::EnvCell{.id = room, .surfaces = {surface}, .statics = {{setup}}});
        builder.add(dat::EnvCell{.id = nextRoom, .portals = {{.otherCell = 0x100}}, .visibleCells = {0x100}});
        builder.add(dat::LandBlockInfo{.id = DataId(0x0100FFFE), .cellCount = 2});
        return builder;
    }

    static std::set<DataId> idsIn(const dat::References& references) {
        std::set<DataId> ids(references.used.begin(), references.used.end());
        for (const dat::RecordRef named : references.named) {
            if (!named.inCellFile()) {
                ids.insert(named.id);
            }
        }
        return ids;
    }

private slots:
    void anImageLeadsToItsRoomAndNotToTheNeighbour() {
        const Indexed made(twoRooms());
        QCOMPARE(made.users({.id = image}),
                 QStringList({"GfxObj 0x01000100 3 0x08000001", "Setup 0x02000001 4 0x01000100",
                              "SurfaceTexture 0x05000001 1 0x00000000", "Surface 0x08000001 2 0x05000001",
                              "EnvCell 0x01000100 3 0x08000001"}));
        QCOMPARE(made.users({.id = image}, dat::UseIndex::Reach::Direct).size(), 1);
        QCOMPARE(dat::remarksOnUses(*made.data, *made.index, {.id = image}, {}).at(0),
                 "RenderSurface 0x06000001 is absent from the data, which has no highres file.");
        QVERIFY(dat::remarksOnUses(*made.data, *made.index, {.id = texture}, {}).empty());
    }

    void theCellFileHasIdsOfItsOwn() {
        const Indexed made(twoRooms());
        QCOMPARE(made.users({File::Portal, model}),
                 QStringList({"Setup 0x02000001 1 0x00000000", "EnvCell 0x01000100 2 0x02000001"}));
        QCOMPARE(made.users({File::Cell, room}),
                 QStringList({"EnvCell 0x01000101 1 0x00000000", "LandBlockInfo 0x0100FFFE 1 0x00000000"}));
    }

    void cyclesEnd() {
        constexpr DataId first{0x33000001};
        constexpr DataId second{0x33000002};
        const auto calling = [](DataId id, DataId other) {
            return dat::PhysicsScript{
                id, {{.hook = {.kind = dat::HookKind::CallScript, .detail = dat::CallScriptHook{other}}}}};
        };
        dat::DataBuilder builder = twoRooms();
        builder.add(calling(first, second));
        builder.add(calling(second, first));
        QCOMPARE(Indexed(builder).users({.id = first}), QStringList{"PhysicsScript 0x33000002 1 0x00000000"});
    }

    void aGarmentDoesNotUseWhatItsWearerIsMadeOf() {
        dat::DataBuilder builder = twoRooms();
        builder.add(dat::ClothingTable{.id = DataId(0x10000001), .fits = {{.id = setup}}});
        const Indexed made(builder);
        QCOMPARE(made.users({.id = setup}).filter("ClothingTable").size(), 1);
        QCOMPARE(made.users({.id = model}).filter("ClothingTable").size(), 0);
    }

    void highresIsSearchedAndACopyIsListedOnce() {
        constexpr DataId palette{0x04000001};
        const auto paletted = [](DataId id, DataId colours) {
            return dat::RenderSurface{id, 0, 1, 1, dat::PixelFormat::P8, {0}, colours};
        };
        dat::DataBuilder builder = twoRooms();
        builder.add(paletted(image, palette), File::Highres);
        builder.add(paletted(DataId(0x06000002), palette), File::Highres);
        builder.add(paletted(DataId(0x06000002), palette));
        const Indexed made(builder);
        const std::vector<dat::User> images = made.index->madeOf({.id = palette});
        QCOMPARE(images.size(), 2U);
        QVERIFY(images[0].record.file == File::Highres);
        QVERIFY(images[1].record.file == File::Portal);
        QCOMPARE(made.users({.id = palette}).size(), 7);
    }

    void aCopiedRecordDoesNotUseItsOriginal() {
        dat::DataBuilder builder = twoRooms();
        builder.addBytes(File::Portal, DataId(0x05000002), builder.records(File::Portal).at(texture));
        QCOMPARE(Indexed(builder).users({.id = texture}).filter("SurfaceTexture").size(), 0);
    }

    void whatCannotBeSearchedIsReported() {
        dat::DataBuilder builder = twoRooms();
        builder.addBytes(File::Portal, setup, Bytes(7));
        builder.addBytes(File::Portal, DataId(0x55000001), Bytes(7));
        const Indexed made(builder);
        const dat::NotSearched& missed = made.index->notSearched();
        QCOMPARE(missed.damaged.size(), 1U);
        QVERIFY(missed.damaged[0].id == setup);
        QCOMPARE(missed.undecoded.at("Unknown"), 1U);
        QCOMPARE(made.users({.id = image}).size(), 4);
    }

    void aCancelledBuildGivesNoIndex() {
        QVERIFY(!dat::UseIndex::build(Indexed(twoRooms()).data, {.cancelled = [] { return true; }}));
    }

    void usersAreSummedUpByLandblock() {
        dat::DataBuilder builder = twoRooms();
        builder.add(dat::LandBlockInfo{.id = DataId(0x0100FFFE), .buildings = {{setup}}});
        builder.add(dat::EnvCell{.id = DataId(0xFEFE0100), .surfaces = {surface}});
        const std::vector<dat::User> users = Indexed(builder).index->usersOf({.id = image});
        const dat::UserGroups groups = dat::groupUsers(users);
        QCOMPARE(groups.types.size(), 4U);
        QCOMPARE(dat::describePlaces(groups), "2 landblocks, 2 cells");
        QCOMPARE(dat::describeLandblockUsers(groups.landblocks.at(0)), "1 cell, its LandBlockInfo");
    }

    void typesThatAreReadDirectlyMissNoIdAmongTheirFields() {
        dat::DataBuilder builder;
        std::apply([&builder](const auto&... sample) { (builder.add(sample), ...); }, sampleRecords());
        const Indexed samples(builder);
        for (const auto& data : {samples.data, demoData()}) {
            dat::ReferenceReader reader(*data);
            for (const File file : dat::allFileKinds) {
                std::map<dat::RecordType, int> compared;
                for (const dat::Entry& entry : data->entries(file)) {
                    if (++compared[entry.type()] <= 40) {
                        dat::References described;
                        dat::addReferences(described, data->describe(entry));
                        QVERIFY2(idsIn(reader.read(entry)) == idsIn(described), qPrintable(qstr(entry.id)));
                    }
                }
            }
        }
    }
};
PS_TEST_SUITE(UseIndexTest)

} // namespace ps::test

#include "UseIndexTest.moc"
