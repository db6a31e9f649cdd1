#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/dat/records/Region.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"
#include "views/panels/assets/models/ExhibitPreview.h"
#include "views/panels/assets/models/ModelPreviews.h"
#include "views/panels/assets/models/PickList.h"
#include "views/viewport/Turntable.h"
#include "views/workbench/Workbench.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>

namespace ps::test {

class ModelPreviewTest : public QObject {
    Q_OBJECT

    using PickList = panels::models::PickList;
    static constexpr int patience = 60'000; // milliseconds; only a failing test waits so long
    static constexpr LandblockId dungeon{0x20, 0x20};
    static constexpr DataId lostAnimation{0x03000999};

    TestWorld m_made;
    QTemporaryDir m_settings;
    std::optional<workbench::Workbench> m_bench;
    std::unique_ptr<panels::Preview> m_preview;
    DataId m_cube, m_tree, m_figure, m_lookalike, m_coat, m_hop, m_stray, m_motions, m_scene;

    DataId palette(dat::Argb colour) {
        return m_made.factory().add(dat::Palette{.colours = std::vector(2048, colour)});
    }

    /// A white cube in a palette, and a coat that is red or blue by its shade.
    void addFigures() {
        demo::RecordFactory& factory = m_made.factory();
        const DataId image = factory.add(dat::RenderSurface{.width = 4,
                                                            .height = 4,
                                                            .format = dat::PixelFormat::P8,
                                                            .pixels = Bytes(16, 9),
                                                            .defaultPalette = palette(0xFFFFFFFF)});
        const DataId cloth = factory.add(dat::Surface{.flags = dat::Surface::Textured,
                                                      .texture = factory.add(dat::SurfaceTexture{.images = {image}})});
        const Box box{Vec3(-0.5F), Vec3(0.5F)};
        m_cube = factory.model(demo::Mesh().box(box, {cloth}).as(demo::Role::Drawn));
        factory.add(demo::setupOf({m_cube, m_cube}, {{}, {{5, 0, 0}}}, box));
        m_lookalike = factory.add(demo::setupOf({m_cube, m_cube}, {{}, {{0, 0, 1.1F}}}, box));
        dat::Setup figure = demo::setupOf({m_cube, m_cube}, {{}, {{0, 0, 0.6F}}}, box);
        figure.placements.push_back({1, {{{}, {{0, 0, 3}}}}});
        figure.defaultMotionTable = m_motions;
        m_figure = factory.add(figure);
        const DataId shades = factory.add(dat::PaletteSet{.palettes = {palette(0xFFFF0000), palette(0xFF0000FF)}});
        m_coat = factory.add(dat::ClothingTable{.fits = {{m_figure, {{0, m_cube}}}},
                                                .dyes = {{.id = 14, .palettes = {{{{8, 8}}, shades}}}}});
    }

    /// The second part rises a metre a frame.
    void addMotions() {
        dat::Animation hop{.partCount = 2};
        for (const float height : {1.0F, 2.0F, 3.0F, 4.0F}) {
            hop.frames.push_back({.parts = {{}, {{0, 0, height}}}});
        }
        hop.frames[1].hooks.push_back(
            {dat::HookKind::Sound, dat::HookDirection::Both, dat::SoundHook{DataId(0x0A000001)}});
        m_hop = m_made.factory().add(hop);
        m_stray = m_made.factory().add(hop);
        const std::uint32_t ready = dat::MotionTable::key(0x8000003D, 0x41000003);
        m_motions = m_made.factory().add(dat::MotionTable{
            .defaultStyle = 0x8000003D,
            .styleDefaults = {{0x8000003D, 0x41000003}},
            .cycles = {{.id = ready, .clips = {{m_hop}}},
                       {.id = dat::MotionTable::key(0x80000041, 0x41000003), .clips = {{lostAnimation}}}},
            .links = {{ready, {{.id = 0x13000083, .clips = {{m_hop, 0, 1}, {m_hop, 0, -1, -30}}}}}}});
    }

    void show(DataId id, dat::FileKind file = dat::FileKind::Portal) {
        const dat::Entry entry = m_made.assets()->data().entry(file, id).value();
        for (const panels::PreviewKind& kind : panels::modelPreviews()) {
            if (std::ranges::count(kind.types, entry.type()) > 0) {
                m_preview.reset(kind.make(*m_bench));
            }
        }
        m_preview->resize(700, 400);
        m_preview->showRecord(entry);
    }

    template <class Widget>
    Widget& child(const char* name) {
        return *m_preview->findChild<Widget*>(name);
    }
    viewport::Turntable& turntable() { return child<viewport::Turntable>("turntable"); }
    QString summary() { return child<QLabel>("summary").text(); }
    QString text(const char* list, int row, int column) {
        return child<PickList>(list).topLevelItem(row)->text(column);
    }
    float secondPartsHeight() { return turntable().scene().objects.at(1).position.frame.origin.z; }

    void choose(const char* name, const QString& choice) {
        auto& box = child<QComboBox>(name);
        box.setCurrentIndex(box.findText(choice));
        emit box.activated(box.currentIndex());
    }

    QColor colourInTheMiddle() {
        const QImage picture = turntable().takePicture();
        return picture.pixelColor(picture.rect().center());
    }

private slots:
    void initTestCase() {
        addMotions();
        addFigures();
        const Box trunk{{-1, -1, 0}, {1, 1, 6}};
        m_tree = m_made.factory().prop(
            {.mesh = demo::Mesh().box(trunk, m_made.stone()),
             .cylinders = {{Vec3(0), 1, 6}},
             .distantMesh = demo::Mesh().polygon({{0, 0, 0}, {1, 0, 0}, {0, 0, 6}}, m_made.stone())});
        m_scene = m_made.factory().add(dat::Scene{.objects = {{m_tree}, {m_tree}}});
        m_made.add(m_made.corridor(dungeon, 3));
        m_bench.emplace(m_settings.path(), workbench::Clock::Simulated);
        QVERIFY(m_bench->open({m_made.assets()}, Location{Location::Kind::InCell, {CellId(dungeon, 0x100)}}));
    }

    void cleanupTestCase() {
        m_preview.reset();
        m_bench.reset();
    }

    void partsArePickedHiddenAndFollowed() {
        show(m_figure);
        m_preview->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_preview.get(), patience));
        QCOMPARE(summary(), "24 triangles, 1.00 × 1.00 × 1.60 m. Not solid.");
        QTest::mouseClick(&turntable(), Qt::LeftButton, {}, {turntable().width() / 2, turntable().height() / 3});
        auto& parts = child<PickList>("Parts");
        QCOMPARE(parts.currentRow(), 1);
        QVERIFY(turntable().scene().objects[1].highlight.alpha > 0);
        QVERIFY(workbench::isNothing(m_bench->selection().current()));

        choose("Placement", "RightHandCombat (1)");
        QCOMPARE(secondPartsHeight(), 3.0F);
        parts.topLevelItem(0)->setCheckState(0, Qt::Unchecked);
        QCOMPARE(turntable().scene().objects.size(), 1U);
        parts.setCurrentRow(1);
        QTest::keyClick(&parts, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(m_bench->selection().current() == workbench::Target(m_cube), patience);
    }

    void detailLevelsAndCollisionShapesShow() {
        show(m_tree);
        QCOMPARE(summary(), "12 triangles, 2.00 × 2.00 × 6.00 m. Collides by 1 cylinder.");
        QVERIFY(turntable().scene().overlay.empty());
        child<QAction>("Wireframe").trigger();
        QCOMPARE(turntable().scene().overlay.lines().size(), 36U);
        choose("Detail level", "Detail level 1");
        QCOMPARE(turntable().scene().overlay.lines().size(), 3U);
        choose("Detail level", "Detail level 2");
        QVERIFY(summary().startsWith("Nothing is drawn."));
        child<QAction>("Collision Shapes").trigger();
        QVERIFY(!turntable().scene().overlay.empty());

        show(DataId(0x11001000));
        QCOMPARE(text("Models", 0, 3), "To 30 m");
        QCOMPARE(text("Models", 1, 2), "1");
        QCOMPARE(text("Models", 2, 3), "No limit, nothing is drawn");
    }

    void sceneryStandsApart() {
        show(m_scene);
        const auto& pieces = dynamic_cast<panels::models::ExhibitPreview&>(*m_preview).exhibit().pieces;
        QCOMPARE(pieces.size(), 2U);
        QVERIFY(!pieces[0].bounds().overlaps(pieces[1].bounds()));
    }

    void clothingTakesItsDyeAndShade() {
        show(m_coat);
        m_preview->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_preview.get(), patience));
        QCOMPARE(child<QComboBox>("Palette template").currentText(), "Red (14)");
        const QColor red = colourInTheMiddle();
        QVERIFY(red.red() > 100 && red.blue() < 20);
        child<QSlider>("Shade").setValue(1);
        const QColor blue = colourInTheMiddle();
        QVERIFY(blue.blue() > 100 && blue.red() < 20);
        choose("Palette template", "Undyed");
        QVERIFY(colourInTheMiddle().green() > 100);
    }

    void roomsListTheirPortals() {
        const DataId middle = CellId(dungeon, 0x101).record();
        show(middle, dat::FileKind::Cell);
        QStringList neighbours{text("Portals", 0, 2), text("Portals", 1, 2)};
        neighbours.sort();
        QCOMPARE(neighbours, QStringList({"0x20200100", "0x20200102"}));
        const std::size_t unmarked = turntable().scene().overlay.triangles().size();
        child<PickList>("Portals").setCurrentRow(1);
        QCOMPARE(turntable().scene().overlay.triangles().size(), unmarked + 2);

        show(m_made.assets()->data().read<dat::EnvCell>(middle).environment);
        QVERIFY2(summary().contains("10.00 × 10.00 × 4.00 m"), qPrintable(summary()));
    }

    void theSetupIsAGuessThatTheUserCanChange() {
        show(m_hop);
        QTRY_VERIFY_WITH_TIMEOUT(summary().endsWith("The Setup is a guess: its motion table plays this."), patience);
        QCOMPARE(child<QComboBox>("Setup").currentText(), qstr(m_figure));

        show(m_stray);
        QTRY_VERIFY_WITH_TIMEOUT(summary().endsWith("it has as many parts."), patience);
        auto& setup = child<QComboBox>("Setup");
        QCOMPARE(setup.currentText(), qstr(m_lookalike));
        setup.setEditText(qstr(m_tree));
        QTest::keyClick(setup.lineEdit(), Qt::Key_Return);
        QVERIFY2(summary().endsWith("m. This moves 2 parts, and the Setup has 1."), qPrintable(summary()));
    }

    void motionsPlayScrubAndMarkTheirHooks() {
        show(m_motions);
        QTRY_VERIFY_WITH_TIMEOUT(summary().contains("guess"), patience);
        QCOMPARE(child<QComboBox>("Stance").currentText(), "NonCombat");
        child<QComboBox>("Speed").setCurrentText("0.5×");
        emit turntable().advanced(0.1F);
        QCOMPARE(secondPartsHeight(), 2.5F);

        QCOMPARE(text("Motions", 1, 0), "Ready → Nod");
        child<PickList>("Motions").setCurrentRow(1);
        auto& frame = child<QSlider>("Frame");
        QCOMPARE(frame.maximum(), 5);
        frame.setValue(2); // the second clip plays backwards
        QCOMPARE(secondPartsHeight(), 4.0F);
        QCOMPARE(text("Hooks", 1, 2), "0x0A000001");
        child<PickList>("Hooks").setCurrentRow(1);
        QCOMPARE(frame.value(), 4);
        QCOMPARE(secondPartsHeight(), 2.0F);

        choose("Stance", "CrossbowCombat");
        QCOMPARE(child<QLabel>("problems").text(), "Animation 0x03000999 is missing");
    }

    void nothingPlaysWhileHidden() {
        show(m_hop);
        QVERIFY(turntable().idle());
        m_preview->show();
        QTRY_VERIFY_WITH_TIMEOUT(child<QSlider>("Frame").value() > 0, patience);
        m_preview->hide();
        QVERIFY(turntable().idle());
    }
};

PS_TEST_SUITE(ModelPreviewTest)

} // namespace ps::test

#include "ModelPreviewTest.moc"
