#pragma once

#include <QString>

namespace jvmscope {

/// "en" or "zh_CN", as --language names them.
bool isLanguage(const QString& name);
/// "zh_CN" where the system prefers any kind of Chinese, else "en".
QString systemLanguage();

/// Needs an application. Call it before any text is made, since titles are translated only once. An empty
/// name stands for the system's language.
void installLanguage(const QString& wanted);
/// The one that is installed.
QString currentLanguage();

/// For texts that lupdate cannot find: those of the layers without Qt, and the examples' titles.
QString translateTableText(const QString& english);
/// For a message that such a layer has put together, such as why a class file is refused. The program sees the same
/// message in its exception, so it is made in English and recognized here by its pattern.
QString translateReason(const QString& english);

} // namespace jvmscope
