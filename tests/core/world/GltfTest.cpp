#include "core/animation/Motion.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/dat/Image.h"
#include "core/demo/kit/MeshRecords.h"
#include "core/formats/Export.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstring>

namespace ps::test {

/// Reads an export back with none of the code that wrote it.
class ExportedGlb {
public:
    ExportedGlb(TestWorld& made, const formats::ExportSubject& subject, const formats::ExportOptions& options = {}) {
        const formats::Exported exported = formats::exportFile(made.assets(), subject, options);
        const QByteArray file(reinterpret_cast<const char*>(exported.file.data()), std::ssize(exported.file));
        std::int32_t textSize = 0;
        std::memcpy(&textSize, file.constData() + 12, sizeof textSize);
        m_json = QJsonDocument::fromJson(file.mid(20, textSize)).object();
        m_binary = file.mid(28 + textSize);
        for (const std::string& warning : exported.warnings) {
            m_warnings.append(qstr(warning));
        }
    }

    const QStringList& warnings() const { return m_warnings; }
    QJsonValue item(const QString& list, const QJsonValue& index) const { return m_json[list][index.toInt(-1)]; }

    QStringList names(const QString& list, const QString& prefix = {}) const {
        QStringList found;
        for (const auto& entry : m_json[list].toArray()) {
            if (const QString name = entry.toObject()["name"].toString(); name.startsWith(prefix)) {
                found.append(name);
            }
        }
        return found;
    }

    QJsonValue node(const QString& name) const { return item("nodes", names("nodes").indexOf(name)); }

    QByteArray view(const QJsonValue& index) const {
        const QJsonValue found = item("bufferViews", index);
        return m_binary.mid(found["byteOffset"].toInt(), found["byteLength"].toInt());
    }

    template <class T>
    std::vector<T> values(const QJsonValue& accessor) const {
        const QByteArray bytes = view(item("accessors", accessor)["bufferView"]);
        std::vector<T> list(bytes.size() / sizeof(T));
        std::memcpy(static_cast<void*>(list.data()), bytes.constData(), list.size() * sizeof(T));
        return list;
    }

private:
    QJsonObject m_json;
    QByteArray m_binary;
    QStringList m_warnings;
};

class GltfTest : public QObject {
    Q_OBJECT

    static constexpr LandblockId block{0x01, 0x00};
    static constexpr Box slab{Vec3(0), Vec3(1, 2, 3)};

    static DataId setupWith(TestWorld& made, const std::vector<DataId>& parts, DataId motions = {}) {
        dat::Setup setup = demo::setupOf(parts, std::vector<Frame>(parts.size()), slab);
        setup.defaultMotionTable = motions;
        return made.factory().add(setup);
    }

    /// Of one part, which is a metre further north in each of three frames.
    static DataId northward(TestWorld& made) {
        dat::Animation animation{.partCount = 1};
        for (const float y : {0.0F, 1.0F, 2.0F}) {
            animation.frames.push_back({{Frame{{0, y, 0}}}});
        }
        return made.factory().add(animation);
    }

    static DataId squareOf(TestWorld& made, const demo::Material& material, dat::Sides sides = dat::Sides::Front) {
        dat::GfxObj square = demo::makeGfxObj(demo::Mesh().polygon(demo::level({0, 0}, {4, 4}, 0), material));
        square.polygons.at(0).sides = sides;
        return made.factory().add(square);
    }

    static DataId surfaceOf(TestWorld& made, std::uint32_t flags, dat::Argb colour, float luminosity = 0) {
        const DataId image =
            made.factory().add(dat::encodeImage({}, dat::Image::filled(2, 2, colour), dat::PixelFormat::A8R8G8B8));
        const DataId texture = made.factory().add(dat::SurfaceTexture{.images = {image}});
        return made.factory().add(dat::Surface{.flags = flags, .texture = texture, .luminosity = luminosity});
    }

private slots:
    void aModelStandsAlongYAndFacesOutward() {
        TestWorld made;
        const ExportedGlb glb(made, {made.block(slab)});
        const QJsonValue primitive = glb.item("meshes", 0)["primitives"][0];
        const QJsonValue bounds = glb.item("accessors", primitive["attributes"]["POSITION"]);
        QCOMPARE(bounds["min"].toArray(), QJsonArray({0, 0, -2}));
        QCOMPARE(bounds["max"].toArray(), QJsonArray({1, 3, 0}));
        const auto points = glb.values<Vec3>(primitive["attributes"]["POSITION"]);
        const auto order = glb.values<std::uint32_t>(primitive["indices"]);
        float volume = 0;
        for (std::size_t i = 0; i < order.size(); i += 3) {
            volume += glm::dot(points[order[i]], glm::cross(points[order[i + 1]], points[order[i + 2]])) / 6;
        }
        PS_VERIFY_NEAR(volume, 6, 1e-4F);
    }

    void aTwoSidedFaceIsWrittenOnce() {
        TestWorld made;
        const ExportedGlb glb(made, {squareOf(made, made.stone(), dat::Sides::BothAlike)});
        const QJsonArray primitives = glb.item("meshes", 0)["primitives"].toArray();
        QCOMPARE(primitives.size(), 1);
        QCOMPARE(glb.values<std::uint32_t>(primitives[0]["indices"]).size(), 6U);
        QVERIFY(glb.item("materials", primitives[0]["material"])["doubleSided"].toBool());
    }

    void surfacesKeepTheirAlphaAndGlow() {
        using dat::Surface;
        TestWorld made;
        const DataId cut = squareOf(made, {surfaceOf(made, Surface::ClipMap, 0xFFFFFFFF, 0.5F)});
        const DataId glow = squareOf(made, {surfaceOf(made, Surface::Textured | Surface::Additive, 0xFF400000)});
        const ExportedGlb glb(made, {setupWith(made, {cut, glow})});
        QCOMPARE(glb.item("materials", 0)["alphaMode"].toString(), "MASK");
        QCOMPARE(glb.item("materials", 0)["emissiveFactor"].toArray(), QJsonArray({0.5, 0.5, 0.5}));
        QCOMPARE(glb.item("materials", 1)["alphaMode"].toString(), "BLEND");
        QCOMPARE(QImage::fromData(glb.view(glb.item("images", 1)["bufferView"])).pixel(0, 0), 0x40FF0000U);
    }

    void clipsAreNamedAndTimedAsTheTableSays() {
        using enum animation::MotionCommand;
        const auto code = [](animation::MotionCommand command) { return static_cast<std::uint32_t>(command); };
        TestWorld made;
        const DataId walk = northward(made);
        const std::uint32_t standing = dat::MotionTable::key(code(NonCombat), code(Ready));
        const DataId table = made.factory().add(dat::MotionTable{
            .defaultStyle = code(NonCombat),
            .styleDefaults = {{code(NonCombat), code(Ready)}},
            .cycles = {{.id = standing, .clips = {{walk, 0, -1, 2}}}},
            .links = {{standing,
                       {{.id = code(Wave), .clips = {{walk, 1, 2, -4}}}, {.id = code(Sitting), .clips = {{walk}}}}}}});
        const DataId setup = setupWith(made, {made.block(slab)}, table);

        const ExportedGlb glb(made, {setup});
        const QStringList clips = glb.names("animations");
        QCOMPARE(clips.size(), 3);
        QCOMPARE(clips.front(), "NonCombat Ready");
        QVERIFY(clips.contains("NonCombat Ready to Sitting"));
        const QJsonValue cycle = glb.item("animations", 0)["samplers"][0];
        QCOMPARE(glb.values<float>(cycle["input"]), std::vector<float>({0, 0.5F, 1, 1.5F}));
        QCOMPARE(glb.values<Vec3>(cycle["output"]), std::vector<Vec3>({{0, 0, 0}, {0, 0, -1}, {0, 0, -2}, {0, 0, 0}}));
        const QJsonValue backwards = glb.item("animations", clips.indexOf("NonCombat Wave"))["samplers"][0];
        QCOMPARE(glb.values<Vec3>(backwards["output"]), std::vector<Vec3>({{0, 0, -2}, {0, 0, -1}, {0, 0, -1}}));

        QCOMPARE(ExportedGlb(made, {setup}, {.animations = {walk}}).names("animations"), {"Animation " + qstr(walk)});
        PS_VERIFY_ERROR(ExportedGlb(made, {setup}, {.motionTable = DataId(0x09000777)}), "0x09000777");
    }

    void aDungeonSharesItsMeshesAndHasShapesOnRequest() {
        TestWorld made;
        made.add(made.corridor(block, 5));
        const ExportedGlb plain(made, formats::ExportSubject::of(block));
        QCOMPARE(plain.warnings(), QStringList());
        QCOMPARE(plain.names("nodes", "Walls").size(), 5);
        QCOMPARE(plain.names("meshes").size(), 3);
        QCOMPARE(plain.names("images").size(), 1);
        for (const char* const absent : {"Terrain", "Collision", "Portal"}) {
            QCOMPARE(plain.names("nodes", absent), QStringList());
        }
        const ExportedGlb full(made, formats::ExportSubject::of(block), {.collision = true, .portals = true});
        QCOMPARE(full.names("nodes", "Collision 0x").size(), 5);
        QCOMPARE(full.names("nodes", "Portal ").size(), 8);
        QCOMPARE(full.node("Portal 0 of 0x01000100")["extras"]["to"].toString(), "0x01000101");
        const ExportedGlb room(made, {DataId(0x01000102), dat::FileKind::Cell});
        QCOMPARE(room.names("nodes", "Walls"), {"Walls 0x01000102"});
        QCOMPARE(room.node("Walls 0x01000102")["translation"].toArray(), QJsonArray({20, 0, 0}));
    }

    void aTownHasTexturedGroundAndItsBuildings() {
        TestWorld made;
        made.addLand(block);
        demo::Site town(block);
        made.addHouse(town, {{36, 36, TestWorld::landHeight}});
        made.add(town);
        const ExportedGlb glb(made, formats::ExportSubject::of(block));
        const QJsonValue ground = glb.item("meshes", glb.node("Terrain")["mesh"])["primitives"][0];
        QCOMPARE(glb.item("accessors", ground["attributes"]["POSITION"])["max"].toArray(), QJsonArray({192, 20, 0}));
        QVERIFY(glb.item("materials", ground["material"])["pbrMetallicRoughness"]["baseColorTexture"].isObject());
        QCOMPARE(glb.names("nodes", "Building 0").size(), 1);
    }

    void whatIsMissingOrNotANumberIsNamedAndLeftOut() {
        const float notANumber = std::numeric_limits<float>::quiet_NaN();
        TestWorld made;
        dat::GfxObj bent = demo::makeGfxObj(demo::Mesh().box(slab, made.stone()));
        bent.vertices.at(0).position.x = notANumber;
        const DataId bentId = made.factory().add(bent);
        const DataId lost(0x01000777);
        const DataId wild = made.factory().add(dat::Animation{.partCount = 1, .frames = {{{Frame{Vec3(notANumber)}}}}});
        const DataId setup = made.factory().add(demo::setupOf({bentId, lost}, {{}, {Vec3(notANumber)}}, slab));

        const ExportedGlb glb(made, {setup}, {.collision = true, .animations = {wild}});
        QCOMPARE(glb.names("nodes", "Part").size(), 2);
        QCOMPARE(glb.names("animations"), QStringList());
        for (const DataId id : {bentId, lost, wild, setup}) {
            QCOMPARE(glb.warnings().filter(qstr(id)).size(), 1);
        }
        PS_VERIFY_ERROR(ExportedGlb(made, {lost}), "0x01000777");
    }

    void anIdInTwoFilesIsThePortalRecordUnlessTheCellFileIsNamed() {
        TestWorld made;
        made.add(made.corridor(block, 2));
        made.factory().model(demo::Mesh().box(slab, made.stone()), DataId(0x01000100));
        const auto meanings = [&made](std::string_view text, std::optional<dat::FileKind> file = {}) {
            QStringList names;
            for (const formats::ExportSubject& subject : formats::exportSubjects(made.assets()->data(), text, file)) {
                names.append(qstr(subject));
            }
            return names.join(", ");
        };
        QCOMPARE(meanings("0x01000100"), "GfxObj 0x01000100, EnvCell 0x01000100");
        QCOMPARE(meanings("0x01000100", dat::FileKind::Cell), "EnvCell 0x01000100");
        QCOMPARE(meanings("0x01000101"), "EnvCell 0x01000101");
        QCOMPARE(meanings("0100"), "landblock 0x0100FFFF");
        QCOMPARE(meanings("0x0100FFFE"), "landblock 0x0100FFFF");
        PS_VERIFY_ERROR(meanings("0x01000007"), "no record");
        PS_VERIFY_ERROR(meanings("0x13000000"), "dat export");
    }

    void surfacesAndPalettesBecomePictures() {
        TestWorld made;
        const DataId surface = surfaceOf(made, dat::Surface::Textured, 0x80102030);
        dat::Palette palette{.colours = std::vector<dat::Argb>(256, 0xFF000000)};
        palette.colours[33] = 0xFF00FF00;
        const DataId paletteId = made.factory().add(palette);
        const auto pictureOf = [&made](DataId id) {
            const Bytes file = formats::exportFile(made.assets(), {id}).file;
            return QImage::fromData(file.data(), static_cast<int>(file.size()), "PNG");
        };
        QCOMPARE(pictureOf(surface).pixel(1, 1), 0x80102030U);
        QCOMPARE(pictureOf(paletteId).size(), QSize(32, 8));
        QCOMPARE(pictureOf(paletteId).pixel(1, 1), 0xFF00FF00U);
    }
};

PS_TEST_SUITE(GltfTest)

} // namespace ps::test

#include "GltfTest.moc"
