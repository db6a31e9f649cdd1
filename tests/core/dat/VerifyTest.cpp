#include "core/dat/Verify.h"

#include "core/dat/DatWriter.h"
#include "core/dat/GameData.h"
#include "core/dat/Image.h"
#include "tests/support/SampleRecords.h"
#include "tests/support/TestSuite.h"

#include <QTemporaryDir>

#include <bit>

namespace ps::test {

class VerifyTest : public QObject {
    Q_OBJECT

    using Format = dat::PixelFormat;

    static constexpr DataId image{0x06000001};
    static constexpr DataId twoColours{0x04000001};
    static constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();

    /// All that is found wrong when `record` replaces the sample of its type.
    template <class Record>
    static QString faultsWith(const Record& record) {
        dat::DataBuilder builder;
        std::apply([&builder](const auto&... sample) { (builder.add(sample), ...); }, sampleRecords());
        builder.add(record);
        const QTemporaryDir folder;
        builder.write(folder.path());
        QString faults;
        for (const dat::VerifyFailure& failure : dat::verify(dat::GameData(folder.path()), 1).failures) {
            faults += QString::fromStdString(failure.problem);
        }
        return faults;
    }

    template <class Record, class Change>
    static QString faultsAfter(const Change& change) {
        auto record = get<Record>(sampleRecords());
        change(record);
        return faultsWith(record);
    }

private slots:
    void imagesThatCannotBeDrawnFail() {
        const std::vector<std::pair<dat::RenderSurface, QString>> cases{
            {{image, 0, 0, 4, Format::A8, {}}, "it is 0 by 4 pixels"},
            {{image, 0, 8193, 1, Format::A8, Bytes(8193)}, "it is 8193 by 1 pixels"},
            {{image, 0, 5, 5, Format::Dxt1, Bytes(31)}, "5 by 5 pixels need 32 bytes"},
            {{image, 0, 1, 1, Format{99}, Bytes(4)}, "pixel format 99 is not known"},
            {{image, 0, 2, 1, Format::Index16, {0, 0, 2, 0}, twoColours}, "it uses colour 2"},
            {{image, 0, 1, 1, Format::P8, {0}, DataId(0x04000777)}, "client_portal.dat has no Palette 0x04000777"},
            {{image, 0, 0, 0, Format::Jpeg, Bytes(40)}, "its JPEG cannot be decoded"}};
        for (const auto& [surface, cause] : cases) {
            const QString faults = faultsWith(surface);
            QVERIFY2(faults.startsWith("client_portal.dat, RenderSurface 0x06000001: " + cause), qPrintable(faults));
        }
    }

    void whatWouldBeLeftOutFails() {
        QVERIFY(faultsAfter<dat::GfxObj>([](auto& model) {
                    model.vertices.pop_back();
                }).endsWith("polygon 0 uses vertex 7, which is missing"));
        QVERIFY(faultsAfter<dat::Environment>([](auto& rooms) {
                    rooms.structures[0].vertices[1].position.x = notANumber;
                }).endsWith("vertex 1, which has an impossible position"));
        QVERIFY(faultsAfter<dat::EnvCell>([](auto& cell) {
                    cell.statics[0].frame.orientation = Quat(0, 0, 0, 0);
                }).contains("static 0 has an impossible"));
        QVERIFY(faultsAfter<dat::LandBlockInfo>([](auto& info) {
                    info.buildings[0].frame.origin.z = 1e30F;
                }).contains("building 0 has an impossible"));
        QVERIFY(faultsAfter<dat::Animation>([](auto& animation) {
                    animation.rootMotion[0].origin.y = notANumber;
                }).contains("frame 0 has an impossible"));
        QVERIFY(faultsAfter<dat::MotionTable>([](auto& table) {
                    table.styleDefaults.clear();
                }).contains("has no default motion"));
        QVERIFY(
            faultsAfter<dat::Region>([](auto& region) { region.land.heights[9] = notANumber; }).contains("height 9"));
    }

    void whatTheGamesFilesHoldPasses() {
        dat::RenderSurface jpeg = dat::encodeImage(image, dat::Image::filled(8, 8, 0xFF808080), Format::Jpeg);
        jpeg.width = jpeg.height = 0;
        QCOMPARE(faultsWith(jpeg), "");
        QCOMPARE(faultsWith(dat::RenderSurface{image, 0, 8192, 1, Format::A8, Bytes(8192)}), "");

        const auto garbage = std::bit_cast<float>(0xCDCDCDCDU);
        QCOMPARE(faultsAfter<dat::GfxObj>([&](auto& model) {
                     model.polygons[1].frontUvs[0] = 9;
                     model.vertices[0].normal = Vec3(0);
                     model.drawingBsp = {{{.kind = dat::BspNode::Kind::Split, .plane = {Vec3(garbage), garbage}}}};
                 }),
                 "");
        QCOMPARE(faultsAfter<dat::Setup>([&](auto& setup) {
                     setup.parts[0] = {};
                     setup.lights = {{.coneAngle = garbage}};
                 }),
                 "");
    }
};
PS_TEST_SUITE(VerifyTest)

} // namespace ps::test

#include "VerifyTest.moc"
