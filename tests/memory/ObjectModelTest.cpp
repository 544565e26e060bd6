#include "memory/FieldLayout.h"
#include "memory/MarkWord.h"

#include <QTest>
#include <algorithm>
#include <random>

using namespace jvmscope;

namespace {

const Profile& profileCalled(const QString& name) {
    return profileOf(*profileNamed(name.toStdString()));
}

/// A field is its descriptor's letter; after it, "@" makes it contended and "@1" puts it in group 1.
/// A class that starts with "@" is contended.
std::vector<FieldSpec> parseFields(const QString& text) {
    std::vector<FieldSpec> fields;
    for (const QChar letter : text) {
        if (letter.isLetter())
            fields.push_back(
                {static_cast<std::uint8_t>(letter == 'L' ? 4 : 1 << QString("BSIJ").indexOf(letter)), letter == 'L'});
        else if (!fields.empty())
            fields.back().contendedGroup = static_cast<std::uint16_t>(letter.isDigit() ? letter.digitValue() : 0);
    }
    return fields;
}

/// From "JB > I", a class and its subclass, to each field's offset and the subclass's size: "16 12 > 24 = 32".
QString layOut(const Profile& profile, const QString& hierarchy, std::string_view name) {
    LayoutSummary super = layOutFields(profile, nullptr, {}).summary;
    QStringList classes;
    for (const QString& text : hierarchy.split(" > ")) {
        const std::vector<FieldSpec> fields = parseFields(text);
        const FieldLayout layout = layOutFields(profile, &super, {name, fields, text.startsWith('@')});
        QStringList offsets;
        for (const PlacedField& field : layout.fields)
            offsets << QString::number(raw(field.offset));
        classes << offsets.join(' ');
        super = layout.summary;
    }
    return classes.join(" > ") + " = " + QString::number(super.instanceSize);
}

QString describeFields(const MarkWord& mark) {
    QStringList parts;
    for (const MarkField& field : mark.fields())
        parts << QString("%1 %2").arg(QString::fromUtf8(field.name)).arg(field.width);
    return parts.join(", ");
}

} // namespace

class ObjectModelTest : public QObject {
    Q_OBJECT

private slots:
    void fieldsGoWhereHotSpotPutsThem_data() {
        QTest::addColumn<QString>("profile");
        QTest::addColumn<QString>("hierarchy");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* profile, const char* hierarchy, const char* expected) {
            QTest::addRow("%s %s", profile, hierarchy) << profile << hierarchy << expected;
        };
        row("classic32", "BIJL", "20 16 8 24 = 32");
        row("hotspot8", "BIJL", "24 12 16 28 = 32");
        row("hotspot8", "JSBBBL", "16 12 14 15 24 28 = 32");
        row("hotspot8", "JL", "16 12 = 24");
        row("hotspot8", "B > B", "12 > 16 = 24");
        row("hotspot8", "J > I", "16 > 24 = 32");
        row("hotspot8", "@J", "144 = 280");
        row("hotspot8", "I@2I@1I@I > B", "408 276 144 12 > 540 = 544");
        row("hotspot17", "B > B", "12 > 13 = 16");
        row("hotspot17", "J > I", "16 > 12 = 24");
        row("hotspot17", "BJ > SB", "12 16 > 14 13 = 24");
        row("hotspot17", "L > IL", "12 > 16 20 = 24");
        row("hotspot17", "@JI", "144 152 = 288");
        row("hotspot17", "J@1I@1I > B", "144 152 12 > 284 = 288");
        row("hotspot25", "L > IL", "12 > 20 16 = 24");
        row("hotspot25-compact", "JI", "8 16 = 24");
    }
    void fieldsGoWhereHotSpotPutsThem() {
        QFETCH(QString, profile);
        QFETCH(QString, hierarchy);
        QTEST(layOut(profileCalled(profile), hierarchy, "Cat"), "expected");
    }

    void classicCoreClassesKeepReferencesFirst() {
        QCOMPARE(layOut(profileCalled("hotspot8"), "IL", "java/lang/String"), "16 12 = 24");
        QCOMPARE(layOut(profileCalled("hotspot17"), "IL", "java/lang/String"), "12 16 = 24");
    }

    void eachFieldNamesItsRule() {
        const Profile& profile = profileCalled("hotspot17");
        const FieldLayout parent = layOutFields(profile, nullptr, {"A", parseFields("JS")});
        const FieldLayout child = layOutFields(profile, &parent.summary, {"B", parseFields("BL")});
        QCOMPARE(parent.fields[0].rule, PlacementRule::WidestFirst);
        QCOMPARE(parent.fields[1].rule, PlacementRule::FillsGap);
        QCOMPARE(child.fields[0].rule, PlacementRule::FillsInheritedGap);
        QCOMPARE(child.fields[1].rule, PlacementRule::ReferencesLast);
    }

    void fieldsAreAlignedAndNeverOverlap() {
        std::mt19937 random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            const Profile& profile = profiles[random() % profiles.size()];
            LayoutSummary super = layOutFields(profile, nullptr, {}).summary;
            std::vector<bool> taken(profile.headerSize(), true);
            for (int depth = 0; depth < 6; ++depth) {
                QString text;
                for (auto count = random() % 4; count > 0; --count)
                    text += QString("BSIJL"[random() % 5]) + (random() % 40 == 0 ? "@" : "");
                const std::vector<FieldSpec> fields = parseFields(text);
                const FieldLayout layout = layOutFields(profile, &super, {"Cat", fields});
                super = layout.summary;
                taken.resize(std::max<std::size_t>(taken.size(), super.instanceSize));
                for (std::size_t index = 0; index < fields.size(); ++index) {
                    const std::uint32_t offset = raw(layout.fields[index].offset);
                    QVERIFY(offset % fields[index].size == 0 && offset + fields[index].size <= super.instanceSize);
                    for (std::uint32_t byte = offset; byte < offset + fields[index].size; ++byte) {
                        QVERIFY(!taken[byte]);
                        taken[byte] = true;
                    }
                }
            }
        }
    }

    void arraysHaveHotSpotsSizes() {
        QCOMPARE(profileCalled("hotspot17").arraySize(referenceSize, 1000), 4016U);
        QCOMPARE(profileCalled("hotspot25-compact").arraySize(4, 1), 16U);
        QCOMPARE(profileCalled("classic32").elementsOffset(1), 12U);
        QCOMPARE(profileCalled("classic32").elementsOffset(8), 16U);
    }

    void markWordsNameAllTheirBits() {
        const auto initial = [](const char* name) { return MarkWord::initial(profileCalled(name)); };
        QCOMPARE(describeFields(initial("classic32")), "thread 23, epoch 2, age 4, biased 1, lock 2");
        QCOMPARE(describeFields(initial("hotspot17")), "unused 25, hash 31, unused 1, age 4, biased 1, lock 2");
        QCOMPARE(describeFields(initial("hotspot17").withPointer(64, LockTag::Locked)), "lock record 62, lock 2");
        QCOMPARE(describeFields(initial("hotspot25-compact").withTag(LockTag::Monitor)),
                 "class 22, hash 31, unused 4, age 4, self-forwarded 1, lock 2");
    }

    void takingTheHashEndsTheBiasAndKeepsTheAge() {
        const MarkWord biased = MarkWord::initial(profileCalled("hotspot8")).withAge(3).withBiasOwner(5);
        QCOMPARE(biased.bits(), 0b101'00'0'0011'1'01U);
        QCOMPARE(biased.hash(), 0U);
        QCOMPARE(biased.withHash(2).bits(), 0b10'0'0011'0'01U);
    }

    void aHashLeavesTheCompactClassAlone() {
        const MarkWord mark(profileCalled("hotspot25-compact"), std::uint64_t{6} << 42 | 1);
        QCOMPARE(mark.withHash(0xFFFF'FFFF).bits() >> 42, 6U);
        QCOMPARE(mark.withHash(0xFFFF'FFFF).hash(), 0x7FFF'FFFFU);
    }
};

QTEST_APPLESS_MAIN(ObjectModelTest)
#include "ObjectModelTest.moc"
