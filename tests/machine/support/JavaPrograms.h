#pragma once

#include "machine/Machine.h"

#include <QString>

namespace jvmscope {

/// One installed JDK of each of the releases 17, 21 and 25, the oldest first.
const std::vector<Jdk>& testJdks();

/// A program in tests/machine/programs/GROUP/NAME.java. Lines at its top may say:
///     // release: 21          the oldest JDK that it runs on
///     // options: -Xmx32m     -Xmx, -Xss, -ea and -D
/// NAME.in is its input. NAME.out is what HotSpot prints, then "exit N"; NAME.RELEASE.out holds from that release on.
/// The script `record` beside them writes these.
class JavaProgram {
public:
    /// "basic/Dispatch"
    explicit JavaProgram(QString name) : m_name(std::move(name)) {}
    static std::vector<JavaProgram> all();

    const QString& name() const { return m_name; }
    bool runsOn(const Jdk& jdk) const;
    /// With captured streams and counted time. The program's group is compiled at the first call.
    MachineOptions options(const Jdk& jdk = testJdks().front()) const;
    /// Booted, with all its input typed. Aborts the test if it does not boot.
    std::unique_ptr<Machine> boot(const MachineOptions& options) const;
    QString expectedOutcome(const Jdk& jdk) const;

private:
    QString m_name;
};

QString printed(const Machine& machine, Stream stream = Stream::Out);
/// In the form of NAME.out.
QString outcomeOf(const Machine& machine);

} // namespace jvmscope
