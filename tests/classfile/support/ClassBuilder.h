#pragma once

#include "classfile/ClassFile.h"
#include "classfile/Opcodes.h"

#include <QByteArray>
#include <QByteArrayList>
#include <algorithm>

namespace jvmscope {

/// Mnemonics, and operands as bytes in hex: "iload_0 ifeq 0004 nop return".
inline QByteArray assembleCode(const QByteArray& text) {
    QByteArray code;
    for (const QByteArray& word : text.split(' ')) {
        const auto* info = std::ranges::find(opcodeTable, word.toStdString(), &OpcodeInfo::mnemonic);
        code += info == opcodeTable.end() ? QByteArray::fromHex(word)
                                          : QByteArray(1, static_cast<char>(info - opcodeTable.begin()));
    }
    return code;
}

/// A class T with one method, which has room for four locals and four operands.
/// Constant #2 is the class T, #4 is Object, and #8 is Object's constructor.
struct ClassBuilder {
    QByteArray code = "return";
    QByteArray descriptor = "()V";
    int version = 61;
    QByteArray stackMap = {}; ///< In hex.
    QByteArray name = "m";
    int methodFlags = 0x0009;
    QList<QByteArray> moreConstants = {}; ///< In hex, from #13 on.

    SharedBytes bytes() const {
        const auto u2 = [](qsizetype value) {
            return QByteArray::fromHex(QByteArray::number(0x10000 + value, 16).mid(1));
        };
        const auto utf8 = [&](const QByteArray& text) -> QByteArray { return '\1' + u2(text.size()) + text; };
        const auto sized = [&](const QByteArray& data) -> QByteArray { return u2(0) + u2(data.size()) + data; };
        const auto hex = QByteArray::fromHex;
        QByteArray body = u2(4) + u2(4) + sized(assembleCode(code)) + u2(0) + u2(stackMap.isEmpty() ? 0 : 1);
        if (!stackMap.isEmpty())
            body += u2(12) + sized(hex(stackMap));
        const QByteArray pool = utf8("T") + hex("070001") + utf8("java/lang/Object") + hex("070003") + utf8("<init>") +
                                utf8("()V") + hex("0c00050006 0a00040007") + utf8(name) + utf8(descriptor) +
                                utf8("Code") + utf8("StackMapTable") + hex(moreConstants.join());
        const QByteArray file = hex("cafebabe 0000") + u2(version) + u2(13 + moreConstants.size()) + pool +
                                hex("0021 0002 0004 0000 0000 0001") + u2(methodFlags) + hex("0009 000a 0001 000b") +
                                sized(body) + u2(0);
        return SharedBytes::owning({file.begin(), file.end()});
    }

    std::unique_ptr<ClassFile> parse() const { return parseClassFile(bytes(), Checks::Full).value(); }
};

} // namespace jvmscope
