#include "core/audit/compare/DataChanges.h"
#include "core/audit/compare/EarlierAudit.h"
#include "core/audit/reports/Baseline.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

namespace ps::test {
namespace {

using audit::RecordChange;
using dat::FileKind;

constexpr LandblockId comparedBlock{0x21, 0x43};
constexpr LandblockId distantBlock{0x51, 0x43};
constexpr DataId uiLayout{0x21000000};

constexpr CellId comparedRoom(int index, LandblockId block = comparedBlock) {
    return {block, static_cast<std::uint16_t>(CellId::firstIndoor + index)};
}

/// A corridor of five rooms in each of two landblocks, to be changed before the files are written.
struct Release {
    TestWorld made;
    demo::SiteRecords first = made.corridor(comparedBlock, 5).records();
    std::optional<demo::SiteRecords> second = made.corridor(distantBlock, 5).records();

    dat::EnvCell& room(int index) { return first.cell(comparedRoom(index)); }
    dat::DataBuilder& records() { return made.factory().data(); }

    void collect() {
        if (!std::exchange(collected, true)) {
            made.add(first);
            if (second) {
                made.add(*second);
            }
        }
    }

    const world::Assets& assets() {
        collect();
        return *made.assets();
    }

    bool collected = false;
};

audit::DataChanges changesBetween(Release& old, Release& now) {
    return audit::compareData(old.assets().data(), now.assets().data());
}

/// A line for each field, or for a record that has none.
QStringList linesOfChanges(const audit::DataChanges& changes) {
    QStringList lines;
    for (const RecordChange& record : changes.records) {
        if (record.fields.empty()) {
            lines.append(qformat("{} {} {}", record.kind, record.file, record.id));
        }
        for (const auto& [path, before, after] : record.fields) {
            lines.append(qformat("{} {}: {} > {}", record.id, path, before.value_or("-"), after.value_or("-")));
        }
    }
    return lines;
}

audit::AuditResult auditSince(Release& old, Release& now, const audit::AuditScope& scope = {}) {
    audit::AuditResult result = audit::auditRelease(now.assets(), audit::scopeWithin(now.assets(), scope));
    audit::leaveOutEarlier(result, audit::auditEarlier(old.assets(), now.assets(), scope, result));
    return result;
}

void nameMissingCell(dat::EnvCell& cell) {
    cell.visibleCells.push_back(static_cast<std::uint16_t>(cell.cell().number() + 0x100));
}

} // namespace

class CompareDataTest : public QObject {
    Q_OBJECT

private slots:
    void packingIsNoDifference() {
        Release release;
        const dat::GameData& plain = release.assets().data();
        const QTemporaryDir folder;
        release.records().write(folder.path(), {.compress = true, .scatterBlocks = true});
        const audit::DataChanges changes = audit::compareData(plain, dat::GameData(folder.path()));
        QCOMPARE(linesOfChanges(changes), QStringList());
        QCOMPARE(changes.compared, plain.entries(FileKind::Portal).size() + plain.entries(FileKind::Cell).size());
    }

    void fieldsAreNamedWithTheirValues() {
        Release old;
        Release now;
        old.room(0).visibleCells = {0x101, 0x102, 0x103, 0x104};
        now.room(0).visibleCells = {0x102, 0x103, 0x105, 0x104};
        now.room(1).frame.origin.x += 0.5F;
        now.room(2).portals[1].polygon = 77;
        old.room(2).portals[1].polygon = 7;
        QCOMPARE(
            linesOfChanges(changesBetween(old, now)),
            QStringList({"0x21430100 visibleCells[0]: 0x0101 > -", "0x21430100 visibleCells[2]: - > 0x0105",
                         "0x21430101 origin: [10, 0, 0] > [10.5, 0, 0]", "0x21430102 portals[1].polygon: 7 > 77"}));
    }

    void aChangedEntryIsPairedWithItsLike() {
        Release old;
        Release now;
        old.room(0).statics = {{DataId(0x01000001), {Vec3(1)}}, {DataId(0x01000002), {Vec3(2)}}};
        now.room(0).statics = {{DataId(0x01000002), {Vec3(3)}}};
        const auto fields = changesBetween(old, now).records.at(0).fields;
        QCOMPARE(fields.size(), 2U);
        QVERIFY(fields[0].path == "statics[0]" && !fields[0].after);
        QVERIFY(fields[1] == audit::FieldChange({"statics[0].origin", "[2, 2, 2]", "[3, 3, 3]"}));
    }

    void aGridIsComparedByIndex() {
        Release old;
        Release now;
        for (Release* release : {&old, &now}) {
            release->collect();
            dat::LandBlock ground{.id = LandblockId(1, 1).terrainRecord()};
            ground.heights[release == &old ? 10 : 11] = 4;
            release->records().add(ground);
        }
        QCOMPARE(linesOfChanges(changesBetween(old, now)),
                 QStringList({"0x0101FFFF heights[10]: 4 > 0", "0x0101FFFF heights[11]: 0 > 4"}));
    }

    void whatIsNotDecodedIsComparedAsBytes() {
        Release old;
        Release now;
        old.records().addBytes(FileKind::Portal, uiLayout, {1, 2, 3, 4, 5, 6});
        now.records().addBytes(FileKind::Portal, uiLayout, {1, 2, 3, 4, 5, 7});
        now.collect();
        now.records().addBytes(FileKind::Cell, comparedRoom(1).record(), {1, 2, 3});
        const audit::DataChanges changes = changesBetween(old, now);
        QCOMPARE(changes.records.size(), 2U);
        QCOMPARE(linesOfChanges(changes)[0], "0x21000000 contents: 6 bytes > 6 bytes, 1 changed, from offset 5");
        QVERIFY(changes.records[1].problem.starts_with("The new one cannot be read"));
    }

    void aFileOnOneSideIsAddedUnlessItIsDamaged() {
        Release old;
        Release now;
        now.records().addBytes(FileKind::Highres, DataId(0x06000001), {1});
        const audit::DataChanges added = changesBetween(old, now);
        QCOMPARE(linesOfChanges(added), QStringList({"added highres 0x06000001", "added highres 0xFFFF0001"}));
        QCOMPARE(added.loneFiles.size(), 1U);
        QVERIFY(changesBetween(now, old).records.at(0).kind == RecordChange::Kind::Removed);

        writeFile(old.made.folder() + "/client_highres.dat", "not a DAT file");
        const auto damaged = audit::compareData(dat::GameData(old.made.folder()), now.assets().data());
        QVERIFY(damaged.records.empty());
        QVERIFY(qstr(damaged.summary()).contains("1 could not be compared"));
    }

    void anAuditTellsNewFromKnownAndFixed() {
        Release old;
        Release now;
        nameMissingCell(old.room(0));
        nameMissingCell(now.room(1));
        for (Release* release : {&old, &now}) {
            nameMissingCell(release->room(2));
            nameMissingCell(release->second->cell(comparedRoom(0, distantBlock)));
        }
        const audit::AuditResult result = auditSince(old, now);
        QCOMPARE(result.findings.size(), 1U);
        QVERIFY(result.findings[0].cell == comparedRoom(1));
        QCOMPARE(result.known.size(), 2U);
        QCOMPARE(result.fixed.size(), 1U);
        QVERIFY(qstr(result.fixed[0]).contains("cell=0x21430100"));

        audit::AuditResult both = audit::auditRelease(now.assets(), {});
        const std::string accepted = audit::baselineText(both.findings);
        audit::applyBaseline(both, Bytes(accepted.begin(), accepted.end()));
        audit::leaveOutEarlier(both, audit::auditEarlier(old.assets(), now.assets(), {}, both));
        QVERIFY(both.findings.empty());
        QVERIFY(both.fixed == result.fixed);
    }

    void aFaultFromThePortalFileIsNewInCellsThatDidNotChange() {
        Release old;
        Release now;
        now.records().remove(FileKind::Portal, now.room(0).surfaces.at(0));
        const audit::AuditResult result = auditSince(old, now);
        QVERIFY(result.known.empty());
        QVERIFY(!result.findings.empty());
        QVERIFY(result.findings[0].kind == audit::FindingKind::SurfaceMissing);
    }

    void aFaultOfTheContentIsNeverTakenForAnOldOne() {
        Release old;
        Release now;
        const auto result = auditSince(
            old, now,
            {.destinations = audit::readDestinations("places.txt", std::array{std::string("no such place")})});
        QVERIFY(result.known.empty());
        QCOMPARE(result.count(audit::Severity::Error), 1);
    }

    void aLandblockMayBeOnOneSideOnly() {
        Release with;
        Release without;
        nameMissingCell(with.second->cell(comparedRoom(0, distantBlock)));
        without.second.reset();
        for (const audit::AuditScope& scope :
             {audit::AuditScope(), audit::AuditScope{.landblocks = {{distantBlock}}}}) {
            const audit::AuditResult removed = auditSince(with, without, scope);
            QVERIFY(removed.findings.empty());
            QCOMPARE(removed.fixed.size(), 1U);
            QVERIFY(removed.fixed[0].ends_with("(removed with its landblock)"));
            QCOMPARE(auditSince(without, with, scope).findings.size(), 1U);
        }
    }

    void aWarningThatBecameAnErrorIsNew() {
        Release old;
        Release now;
        old.first.info.cellCount = 4;
        now.first.info.cellCount = 6;
        const audit::AuditResult result = auditSince(old, now);
        QCOMPARE(result.count(audit::Severity::Error), 1);
        QVERIFY(result.findings[0].kind == audit::FindingKind::CellCountMismatch);
    }
};

PS_TEST_SUITE(CompareDataTest)

} // namespace ps::test

#include "CompareDataTest.moc"
