#include "core/base/Archive.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/dat/Verify.h"
#include "core/dat/records/AllRecords.h"
#include "tests/support/ConformanceKit.h"
#include "tests/support/TestSuite.h"

#include <QJsonArray>

namespace ps::test {
namespace {

/// Our names for ACE's fields, where they differ by more than a capital. The first that the record has is meant.
constexpr std::string_view aceFieldNames =
    " Origin=position,centre,base Type=tag,flags U=0 V=1 UVs=uvs N=normal SidesType=sides PosSurface=frontSurface"
    " NegSurface=backSurface VertexIds=vertices PosUVIndices=frontUvs NegUVIndices=backUvs PhysicsBSP=physicsBsp"
    " DrawingBSP=drawingBsp CellBSP=cellBsp SplittingPlane=plane PosNode=positive NegNode=negative Sphere=bounds"
    " InPolys=polygons InPortals=portals PortalIndex=polygon PolygonId=portal,polygon SortCenter=sortCentre"
    " DIDDegrade=degrade Cells=structures Portals=portalPolygons ParentIndex=parents DefaultScale=scales PartId=part"
    " PlacementFrames=placements Frames=parts CylSpheres=cylinders Color=colour NumParts=partCount"
    " PosFrames=rootMotion PartFrames=frames HookType=kind SoundType=sound Id=wave,model PartIndex=part PartID=model"
    " Time=seconds Ethereal=on LeftX=left/0 LeftY=left/1 RightX=right/0 RightY=right/1 EmitterInfoId=info"
    " EmitterId=emitter SoundID=wave PES=script Colors=colours Unknown=category UnknownByte=shape Textures=images"
    " SourceData=pixels DefaultPaletteId=defaultPalette OrigTextureId=texture OrigPaletteId=palette ColorValue=colour"
    " Bitfield=traits Anims=clips AnimId=animation Framerate=frameRate Data=samples,cues,choices PaletteList=palettes"
    " ClothingBaseEffects=fits CloObjectEffects=parts Index=part ModelId=model CloTextureEffects=textures"
    " OldTexture=from NewTexture=to ClothingSubPalEffects=dyes CloSubPalettes=palettes Offset=first NumColors=count"
    " Degrades=levels DegradeMode=mode MinDist=minDistance IdealDist=idealDistance MaxDist=maxDistance ObjId=model"
    " BaseLoc=base Freq=frequency DisplaceX=displacement/0 DisplaceY=displacement/1 WeenieObj=weenie"
    " RegionNumber=number RegionName=name LandDefs=land NumBlockLength=blocksLong NumBlockWidth=blocksWide"
    " SquareLength=cellSide LBlockLength=cellsPerBlockSide VertexPerCell=verticesPerCell MaxObjHeight=maxObjectHeight"
    " LandHeightTable=heights GameTime=calendar YearSpec=yearSuffix IsNight=night DaysOfTheWeek=weekdays"
    " StartDate=firstDay PartsMask=parts SkyInfo=sky TickSize=tickSeconds LightTickSize=lightTickSeconds"
    " ChanceOfOccur=chance DayName=name SkyObjects=objects TexVelocityX=textureVelocity/0"
    " TexVelocityY=textureVelocity/1 DefaultGFXObjectId=model DefaultPESObjectId=script SkyTime=keyframes"
    " DirBright=sunBrightness DirHeading=sunHeading DirPitch=sunPitch DirColor=sunColour AmbBright=ambientBrightness"
    " AmbColor=ambientColour MinWorldFog=fogStart MaxWorldFog=fogEnd WorldFogColor=fogColour WorldFog=fogMode"
    " SkyObjReplace=replacements ObjectIndex=object GFXObjId=model Rotate=rotation Transparent=transparency"
    " MaxBright=maxBrightness STBDesc=ambiences STBId=soundTable AmbientSounds=sounds SType=sound MinRate=minInterval"
    " MaxRate=maxInterval StbIndex=ambience TerrainName=name TerrainColor=mapColour LandSurfaces=terrainArt"
    " BaseTexSize=baseSize CornerTerrainMaps=cornerMasks SideTerrainMaps=sideMasks RoadMaps=roadMasks TCode=corners"
    " RCode=corners TexGID=texture RoadTexGID=texture TerrainDesc=textures TerrainType=id TexTiling=tiling"
    " MaxVertBright=colourRanges/0 MinVertBright=colourRanges/1 MaxVertSaturate=colourRanges/2"
    " MinVertSaturate=colourRanges/3 MaxVertHue=colourRanges/4 MinVertHue=colourRanges/5 DetailTexTiling=detailTiling"
    " DetailTexGID=detailTexture RegionMisc=misc GameMapID=gameMap AutotestMapId=autotestMap ClearCellId=clearCell"
    " ClearMonsterId=clearMonster SoundHash=defaults SoundId=wave EmitterType=kind ParticleType=motion GfxObjId=model"
    " HwGfxObjId=hardwareModel Birthrate=birthInterval LifespanRand=lifespanSpread OffsetDir=offset/direction"
    " MinOffset=offset/least MaxOffset=offset/most A=a/direction MinA=a/least MaxA=a/most B=b/direction MinB=b/least"
    " MaxB=b/most C=c/direction MinC=c/least MaxC=c/most ScaleRand=scaleSpread StartTrans=startTranslucency"
    " FinalTrans=finalTranslucency TransRand=translucencySpread IsParentLocal=followsParent ScriptData=steps"
    " ScriptTable=cues Scripts=choices Mod=intensity ScriptId=script TotalIterations=count EnvironmentId=environment"
    " CellStructure=structure CellPortals=portals OtherCellId=otherCell OtherPortalId=otherPortal"
    " StaticObjects=statics RestrictionObj=restriction NumCells=cellCount PackMask=flags NumLeaves=leafCount"
    " StabList=visibleCells RestrictionTables=restrictions HasObjects=hasInfo Height=heights";

/// Those that ACE works out from others, or that we keep as the length of a list or in another form.
constexpr std::string_view aceDerivedFields =
    " VertexType NumPts NumFrames Length AllowFreeHeading HasPhysicsBSP HasMissileFlightPlacement Ints ";

const Field* fieldAt(const Field* field, const QString& path) {
    for (const QString& name : path.split('/')) {
        field = field != nullptr ? field->child(name.toStdString()) : nullptr;
    }
    return field;
}

const Field* fieldForAceName(const Field& parent, const QString& name) {
    QStringList paths;
    if (const std::size_t at = aceFieldNames.find(fmt::format(" {}=", name)); at != std::string_view::npos) {
        paths = qstr(aceFieldNames.substr(at + name.size() + 2, 60)).section(' ', 0, 0).split(',');
    }
    paths.append(name.front().toLower() + name.mid(1));
    for (const QString& path : paths) {
        if (const Field* const found = fieldAt(&parent, path)) {
            return found;
        }
    }
    return nullptr;
}

double aceNumber(const QJsonValue& value) {
    return value.isString() ? value.toString().toUInt(nullptr, 0) : value.toVariant().toDouble();
}

/// What ACE shows for a field that the record does not store.
bool isAceDefault(const QJsonValue& value) {
    if (value.isObject()) {
        const QJsonObject members = value.toObject();
        return std::all_of(members.begin(), members.end(), isAceDefault);
    }
    const QJsonArray items = value.toArray();
    return value.isArray() ? std::all_of(items.begin(), items.end(), isAceDefault) : aceNumber(value) == 0;
}

/// ACE has two of a tweaked sound's numbers the wrong way round.
QString trueAceName(const QJsonObject& theirs, const QString& name) {
    if (!theirs.contains("SoundID") || (name != "Priority" && name != "Probability")) {
        return name;
    }
    return name == "Priority" ? "Probability" : "Priority";
}

/// Walks ACE's account of a record beside our description of it.
class AceRecordComparison {
public:
    explicit AceRecordComparison(Bytes bytes) : m_bytes(std::move(bytes)) {}

    const QStringList& differences() const { return m_differences; }

    void compare(const QJsonValue& theirs, const Field& ours, const QString& path) {
        if (theirs.isArray()) {
            const QJsonArray items = theirs.toArray();
            expect(items.size() == std::ssize(ours.children), path + " has another length");
            for (qsizetype i = 0; i < std::min<qsizetype>(items.size(), std::ssize(ours.children)); ++i) {
                compare(items[i], ours.children[i], qformat("{}/{}", path, i));
            }
        } else if (!theirs.isObject()) {
            expect(sameValue(theirs, ours),
                   qformat("{} is {}, not {}", path, ours.summary(), theirs.toVariant().toString()));
        } else if (ours.shape == Field::Shape::Value) {
            expect(aceNumber(theirs["crc32"]) == crc32Of(bytesOf(ours)), path + " has other bytes");
        } else if (ours.shape == Field::Shape::List) {
            compareMap(theirs.toObject(), ours, path);
        } else {
            compareMembers(theirs.toObject(), ours, path);
        }
    }

private:
    void expect(bool holds, const QString& otherwise) {
        if (!holds) {
            m_differences.append(otherwise);
        }
    }

    ByteView bytesOf(const Field& field) const { return ByteView(m_bytes).subspan(field.offset, field.size); }

    double unsignedValue(const Field& field) const {
        std::uint32_t value = 0;
        std::memcpy(&value, bytesOf(field).data(), std::min(field.size, sizeof value));
        return value;
    }

    bool sameValue(const QJsonValue& theirs, const Field& ours) const {
        if (ours.shape != Field::Shape::Value) {
            return theirs.isNull() && ours.children.empty();
        }
        const double number = aceNumber(theirs);
        const auto close = [number](double value) { return std::abs(value - number) <= 1e-4; };
        if (const auto* const hex = std::get_if<HexValue>(&ours.value)) {
            const auto value = static_cast<std::uint32_t>(hex->value);
            return number == value || number == static_cast<std::int32_t>(value);
        }
        if (const auto* const whole = std::get_if<std::int64_t>(&ours.value)) {
            return number == static_cast<double>(*whole) || number == unsignedValue(ours);
        }
        if (const auto* const text = std::get_if<std::string>(&ours.value)) {
            return theirs.isString() ? theirs.toString() == qstr(*text) : number == unsignedValue(ours); // a named code
        }
        return close(std::holds_alternative<float>(ours.value) ? std::get<float>(ours.value)
                                                               : std::get<double>(ours.value));
    }

    /// Our lists keep each key as the item's first field.
    void compareMap(const QJsonObject& theirs, const Field& ours, const QString& path) {
        expect(theirs.size() == std::ssize(ours.children), path + " has another length");
        for (const QString& key : theirs.keys()) {
            const auto item = std::ranges::find_if(
                ours.children, [&](const Field& candidate) { return sameValue(key, candidate.children.at(0)); });
            expect(item != ours.children.end(), path + " lacks " + key);
            if (item != ours.children.end()) {
                const bool bareValue = !theirs[key].isObject() || item->child("targets") != nullptr;
                compare(theirs[key], bareValue ? item->children.at(1) : *item, path + '/' + key);
            }
        }
    }

    void compareMembers(const QJsonObject& theirs, const Field& ours, const QString& path) {
        for (const QString& name : theirs.keys()) {
            const bool copiedFromFront = theirs["SidesType"] == 1 && name.startsWith("Neg");
            if (copiedFromFront || aceDerivedFields.find(fmt::format(" {} ", name)) != std::string_view::npos) {
                continue;
            }
            if (const Field* const member = fieldForAceName(ours, trueAceName(theirs, name))) {
                compare(theirs[name], *member, path + '/' + name);
            } else if (theirs[name].isObject() && !isAceDefault(theirs[name])) {
                compareMembers(theirs[name].toObject(), ours, path); // a level that we do without
            } else {
                expect(isAceDefault(theirs[name]), path + " lacks " + name);
            }
        }
    }

    Bytes m_bytes;
    QStringList m_differences;
};

std::optional<dat::Entry> entryForKitRow(const dat::GameData& data, const QJsonObject& row) {
    const auto file = std::ranges::find(dat::allFileKinds, row["dat"].toString(), [](auto kind) { return qstr(kind); });
    return data.entry(*file, parseDataId(row["id"].toString().toStdString()));
}

} // namespace

class RecordsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { PS_REQUIRE_CONFORMANCE_KIT() }

    void findsEveryRecordThatAceLists() {
        const dat::GameData data(conformancePath("worlds/reference"));
        const std::vector<QJsonObject> rows = conformanceRows("expected/index.jsonl");
        for (const QJsonObject& row : rows) {
            const std::optional<dat::Entry> entry = entryForKitRow(data, row);
            QVERIFY2(entry, qPrintable(row["id"].toString()));
            QCOMPARE(qstr(entry->typeName()), row["type"].toString());
            QCOMPARE(qstr(hex32(crc32Of(data.bytes(*entry)))), row["crc32"].toString());
        }
        const dat::Verification result = dat::verify(data);
        QCOMPARE(result.records, rows.size());
        QCOMPARE(result.skipped + result.failures.size(), 0U);
        QCOMPARE(data.iteration(dat::FileKind::Cell), 982);
    }

    void readsTheFieldsThatAceReads() {
        const dat::GameData data(conformancePath("worlds/reference"));
        const std::vector<QJsonObject> rows = conformanceRows("expected/records.jsonl");
        QVERIFY(!rows.empty());
        QStringList differences;
        for (const QJsonObject& row : rows) {
            const dat::Entry entry = entryForKitRow(data, row).value();
            AceRecordComparison comparison(data.bytes(entry));
            comparison.compare(row["fields"], data.describe(entry), qstr(entry.id));
            differences += comparison.differences();
        }
        QVERIFY2(differences.isEmpty(), qPrintable(differences.mid(0, 20).join('\n')));
    }

    void writesEveryRecordBackAsItWas() {
        for (const char* const world : {"worlds/reference", "worlds/damaged"}) {
            const dat::GameData data(conformancePath(world));
            dat::AllRecords records;
            for (const dat::FileKind file : dat::allFileKinds) {
                for (const dat::Entry& entry : data.entries(file)) {
                    Bytes written;
                    dat::visitRecord(records, entry.type(), [&](auto& record) {
                        data.readInto(entry, record);
                        written = encodeLayout(record);
                    });
                    QVERIFY2(written == data.bytes(entry), toString(entry.id).c_str());
                }
            }
        }
    }

    /// That world's writer left stray bytes in its padding, where we write zeros.
    void writesTheTablesBackButForTheirPadding() {
        const dat::GameData data(conformancePath("play/world"));
        dat::AllRecords records;
        for (const dat::Entry& entry : data.entries(dat::FileKind::Portal, {DataId(0x0E000000), DataId(0x30FFFFFF)})) {
            Bytes written;
            Field fields;
            dat::visitRecord(records, entry.type(), [&]<class Record>(Record& record) {
                data.readInto(entry, record);
                written = encodeLayout(record);
                decodeLayout<Record>(written, &fields);
            });
            QCOMPARE(toOutline(fields), toOutline(data.describe(entry)));
            QVERIFY2(std::ranges::equal(written, data.bytes(entry),
                                        [](auto ours, auto theirs) { return ours == theirs || ours == 0; }),
                     toString(entry.id).c_str());
        }
    }
};
PS_TEST_SUITE(RecordsTest)

} // namespace ps::test

#include "RecordsTest.moc"
