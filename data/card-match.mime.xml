<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-card-match-deck">
    <comment>Card Match deck</comment>
    <comment xml:lang="de">Card-Match-Kartensatz</comment>
    <comment xml:lang="es">Baraja de Card Match</comment>
    <comment xml:lang="fr">Paquet Card Match</comment>
    <comment xml:lang="zh_CN">Card Match 牌组</comment>
    <sub-class-of type="application/zip"/>
    <icon name="card-match"/>
    <glob pattern="*.cmdeck"/>
  </mime-type>
  <mime-type type="application/x-card-match-result">
    <comment>Card Match homework result</comment>
    <comment xml:lang="de">Card-Match-Hausaufgabenergebnis</comment>
    <comment xml:lang="es">Resultado de deberes de Card Match</comment>
    <comment xml:lang="fr">Résultat de devoir Card Match</comment>
    <comment xml:lang="zh_CN">Card Match 作业结果</comment>
    <sub-class-of type="text/plain"/>
    <icon name="card-match"/>
    <glob pattern="*.cmresult"/>
  </mime-type>
  <mime-type type="application/x-card-match-class-book">
    <comment>Card Match class book</comment>
    <comment xml:lang="de">Card-Match-Klassenbuch</comment>
    <comment xml:lang="es">Cuaderno de clase de Card Match</comment>
    <comment xml:lang="fr">Cahier de classe Card Match</comment>
    <comment xml:lang="zh_CN">Card Match 班级记录册</comment>
    <sub-class-of type="text/plain"/>
    <icon name="card-match"/>
    <glob pattern="*.cmbook"/>
  </mime-type>
</mime-info>
