#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/dat/Image.h"
#include "core/demo/kit/MeshRecords.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

namespace ps::test {

class AssetsTest : public QObject {
    Q_OBJECT

    static constexpr Box unitCube{Vec3(0), Vec3(1)};

    static const world::Mesh& nearestMesh(const world::Model& model) {
        return *model.parts.at(0).shape->levelAt(0)->mesh;
    }

    static DataId paletteOf(TestWorld& made, dat::Argb colour) {
        return made.factory().add(dat::Palette{.colours = std::vector(2048, colour)});
    }

    /// Two pixels, of palette indices 0 and 8.
    static DataId palettedTexture(TestWorld& made, DataId palette) {
        const DataId image =
            made.factory().add(dat::encodeIndexedImage({}, 2, 1, std::array<std::uint16_t, 2>{0, 8}, palette));
        return made.factory().add(dat::SurfaceTexture{.images = {image}});
    }

    /// With a cube for each palette, in that order.
    static DataId palettedModel(TestWorld& made, const std::vector<DataId>& palettes, DataId surfacePalette = {}) {
        demo::Mesh mesh;
        for (const DataId palette : palettes) {
            const dat::Surface surface{
                .flags = dat::Surface::Textured, .texture = palettedTexture(made, palette), .palette = surfacePalette};
            mesh.box(unitCube, {made.factory().add(surface)});
        }
        return made.factory().model(mesh);
    }

    /// The two pixels of each of a model's images, as "r", "g" or "b" for their brightest channel.
    static QString huesOf(TestWorld& made, DataId id, const world::Appearance& look = {}) {
        QString hues;
        const auto model = made.assets()->model(id, look);
        for (const world::MeshBatch& batch : nearestMesh(*model).batches) {
            const auto image = made.assets()->image(batch.material.image);
            for (const std::size_t first : {0U, 4U}) {
                const auto pixel = std::span(image->rgba).subspan(first, 3);
                hues += QLatin1Char("rgb"[std::ranges::max_element(pixel) - pixel.begin()]);
            }
        }
        return hues;
    }

    /// A square whose texture would repeat four times each way.
    static DataId tiledSquare(TestWorld& made, std::uint8_t stippling) {
        dat::GfxObj square = demo::makeGfxObj(demo::Mesh().polygon(demo::level({0, 0}, {4, 4}, 0), made.stone()));
        square.polygons.at(0).stippling = stippling;
        return made.factory().add(square);
    }

private slots:
    void solidColourFacesAreDrawnOnACreatureButNotOnACellOrABuilding() {
        TestWorld made;
        const demo::Material red = made.factory().solidColour({1, 0, 0});
        const DataId model = made.factory().model(demo::Mesh().box(unitCube, red));
        const auto room = demo::addStructure(made.factory(), demo::boxRoom(unitCube, red, made.stone(), red));
        const world::Assets& assets = *made.assets();
        QCOMPARE(assets.mesh(model)->indices.size(), 36U);
        QCOMPARE(assets.mesh(model)->batches.at(0).material.colour, Vec3(1, 0, 0));
        QVERIFY(assets.mesh(model, world::MeshUse::Architecture)->indices.empty());
        QCOMPARE(assets.mesh(room->environment, 0, room->surfaces)->indices.size(), 6U);
    }

    void aTwoSidedFaceIsThereBothWaysRound() {
        TestWorld made;
        const DataId model =
            made.factory().model(demo::Mesh().polygon(demo::level({0, 0}, {1, 1}, 0), made.stone()).twoSided());
        const auto mesh = made.assets()->mesh(model);
        QCOMPARE(mesh->indices.size(), 12U);
        for (const std::size_t first : {0, 6}) {
            const auto corner = [&](std::size_t i) { return mesh->vertices[mesh->indices[first + i]]; };
            const Vec3 front =
                glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
            QCOMPARE(front, Vec3(0, 0, first == 0 ? 1 : -1));
            QCOMPARE(corner(0).normal, front);
        }
    }

    void aSetupRestsInPlacement101WithItsPartScaled() {
        TestWorld made;
        dat::Setup setup{.parts = {made.block(unitCube)}, .scales = {{1, 1, 3}}};
        setup.placements = {{0, {{Frame{{9, 0, 0}}}}}, {101, {{Frame{{0, 0, 2}}}}}};
        const DataId id = made.factory().add(setup);
        const auto model = made.assets()->model(id);
        QCOMPARE(model->parts.at(0).frame.origin, Vec3(0, 0, 2));
        QCOMPARE(model->bounds.max, Vec3(1, 1, 5));
    }

    void aMarkerIsSolidButUnseenAndOtherLevelsGoByDistance() {
        TestWorld made;
        const DataId coarse = made.block(unitCube);
        const auto degraded = [&](float firstRange) {
            dat::GfxObj object = demo::makeGfxObj(demo::Mesh().box(unitCube, made.stone()));
            object.degrade = made.factory().add(
                dat::GfxObjDegradeInfo{.levels = {{.model = coarse, .maxDistance = firstRange}, {.maxDistance = 999}}});
            return made.factory().add(object);
        };
        const DataId marker = degraded(0);
        const DataId ordinary = degraded(50);
        QVERIFY(made.assets()->partShape(marker)->levelAt(0) == nullptr);
        QVERIFY(made.assets()->model(marker)->solid());
        QVERIFY(made.assets()->partShape(ordinary)->levelAt(99)->mesh->source == coarse);
        QVERIFY(made.assets()->partShape(ordinary)->levelAt(101) == nullptr);
        QVERIFY(made.assets()->partShape(ordinary)->levelAt(199, 2) != nullptr);
        QVERIFY(made.assets()->partShape(ordinary)->levelAt(51, 0.5F) == nullptr);
    }

    void aShellOpensOnlyAtALevelThatHasDoorways() {
        TestWorld made;
        demo::Enclosure walls;
        walls.mesh.box({{-4, -4, 0}, {4, 4, 3}}, made.stone());
        walls.open(demo::upright({-1, 4, 0}, {1, 4, 0}, 2.5F));
        dat::GfxObj shell = demo::makeShell(walls, made.factory().portalMaterial());
        const DataId open = made.factory().add(shell);
        shell.degrade =
            made.factory().add(dat::GfxObjDegradeInfo{.levels = {{.model = open, .maxDistance = 10},
                                                                 {.model = open, .maxDistance = 20},
                                                                 {.model = made.block(unitCube), .maxDistance = 30},
                                                                 {}}});
        const DataId id = made.factory().add(shell);
        const auto model = made.assets()->model(id, world::MeshUse::Architecture);
        QVERIFY(model->opensTo({0, 55, 0}) && model->opensTo({0, 65, 0}));
        QVERIFY(!model->opensTo({0, 75, 0}) && !model->opensTo({0, 85, 0}));
    }

    void theStipplingByteSaysWhatRepeats() {
        TestWorld made;
        const DataId marked = tiledSquare(made, dat::Polygon::StippleFront);
        const DataId unmarked = tiledSquare(made, 0);
        QVERIFY(made.assets()->mesh(marked)->batches.at(0).repeats);
        QVERIFY(!made.assets()->mesh(unmarked)->batches.at(0).repeats);
    }

    void inDataThatNeverSetsTheStipplingByteTheUvsSayWhatRepeats() {
        TestWorld made;
        const DataId unmarked = tiledSquare(made, 0);
        QVERIFY(made.assets()->mesh(unmarked)->batches.at(0).repeats);
    }

    void aDyeReachesOnlyPartsWhoseFirstPaletteItNames() {
        TestWorld made;
        const DataId red = paletteOf(made, 0xFFFF0000);
        const DataId green = paletteOf(made, 0xFF00FF00);
        const world::Appearance look{red, {{paletteOf(made, 0xFF0000FF), 8, 8}}};
        const DataId body = palettedModel(made, {red, green});
        const DataId costume = palettedModel(made, {green, red});
        QCOMPARE(huesOf(made, body, look), "rbrb");
        QCOMPARE(huesOf(made, costume, look), "ggrr");
        QCOMPARE(huesOf(made, body, {.subPalettes = look.subPalettes}), "rrgg");
    }

    void aWholePaletteShutsOutOtherDyesAndABadDyeSpoilsThemAll() {
        TestWorld made;
        const DataId red = paletteOf(made, 0xFFFF0000);
        const DataId green = paletteOf(made, 0xFF00FF00);
        const DataId blue = paletteOf(made, 0xFF0000FF);
        const DataId model = palettedModel(made, {red});
        QCOMPARE(huesOf(made, model, {red, {{green, 0, 16}, {blue, 8, 8}}}), "gb");
        QCOMPARE(huesOf(made, model, {red, {{green, 0, 2048}, {blue, 8, 8}}}), "gg");
        QCOMPARE(huesOf(made, model, {red, {{green, 0, 8}, {blue, 8, 2048}}}), "rr");
        QCOMPARE(huesOf(made, model, {red, {{green, 0, 8}, {DataId(0x0400DEAD), 8, 8}}}), "rr");
    }

    void anImageKeepsItsOwnPaletteWhateverTheSurfaceNames() {
        TestWorld made;
        const DataId model = palettedModel(made, {paletteOf(made, 0xFFFF0000)}, paletteOf(made, 0xFF00FF00));
        QCOMPARE(huesOf(made, model), "rr");
    }

    void aDyedAndAnUndyedCopyKeepTheirColoursInEitherOrder() {
        for (const bool dyedFirst : {false, true}) {
            TestWorld made;
            const DataId red = paletteOf(made, 0xFFFF0000);
            const DataId model = palettedModel(made, {red});
            const world::Appearance look{red, {{paletteOf(made, 0xFF0000FF), 8, 8}}};
            for (const bool dyed : {dyedFirst, !dyedFirst}) {
                QCOMPARE(huesOf(made, model, dyed ? look : world::Appearance()), dyed ? "rb" : "rr");
            }
        }
    }

    void oneImageServesWithAndWithoutAClipMap() {
        TestWorld made;
        const DataId texture = palettedTexture(made, paletteOf(made, 0xFFFFFFFF));
        QCOMPARE(made.assets()->image({.texture = texture, .clipMap = true})->rgba[3], 0);
        QCOMPARE(made.assets()->image({texture})->rgba[3], 255);
    }

    void withoutHighresTheSmallerImageIsUsedAndWithoutEitherAPlaceholder() {
        TestWorld made;
        const DataId lesser =
            made.factory().add(dat::encodeImage({}, dat::Image::filled(4, 4, 0xFF00FF00), dat::PixelFormat::R8G8B8));
        const DataId texture = made.factory().add(dat::SurfaceTexture{.images = {DataId(0x0600DEAD), lesser}});
        const DataId lost = made.factory().add(dat::SurfaceTexture{.images = {DataId(0x0600DEAD)}});
        QCOMPARE(made.assets()->image({texture})->width, 4);
        QVERIFY(made.assets()->image({texture})->problems.empty());
        QVERIFY(made.assets()->image({lost})->placeholder);
        QCOMPARE(qstr(made.assets()->image({lost})->problems.at(0).record), "0x0600DEAD");
    }

    void meshesWhoseWorldBuilderIdsCollideStayApart() {
        const std::array first{DataId(0x0800013B), DataId(0x08000034)};
        const std::array second{DataId(0x080004FC), DataId(0x08000034)};
        QCOMPARE(world::worldBuilderGeometryId(DataId(0x0D000277), 0, first), 0x2020E8C13U);
        QCOMPARE(world::worldBuilderGeometryId(DataId(0x0D000276), 0, second), 0x2020E8C13U);
        TestWorld made;
        const auto mesh = made.assets()->mesh(DataId(0x0D000277), 0, first);
        QVERIFY(mesh == made.assets()->mesh(DataId(0x0D000277), 0, first));
        QVERIFY(mesh != made.assets()->mesh(DataId(0x0D000276), 0, second));
    }

    void cachesStayWithinTheirLimitsAndKeepWhatIsUsed() {
        TestWorld made;
        std::vector<DataId> models(200);
        std::ranges::generate(models, [&] { return made.block(unitCube); });
        const world::Assets assets(made.assets()->sharedData(), {.geometry = 50'000});
        const auto favourite = assets.model(models[0]);
        const std::weak_ptr<const world::Model> forgotten = assets.model(models[1]);
        for (const DataId id : models) {
            QCOMPARE(nearestMesh(*assets.model(id)).indices.size(), 36U);
            QVERIFY(assets.model(models[0]) == favourite);
            QVERIFY(assets.statistics()[0].bytes <= 50'000);
        }
        QVERIFY(forgotten.expired());
    }
};

PS_TEST_SUITE(AssetsTest)

} // namespace ps::test

#include "AssetsTest.moc"
