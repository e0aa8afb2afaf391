<?xml version="1.0" encoding="utf-8"?>
<open-rechtspraak>
  <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:dcterms="http://purl.org/dc/terms/">
    <rdf:Description>
      <dcterms:identifier>INVENTED-002</dcterms:identifier>
      <dcterms:type>Uitspraak</dcterms:type>
    </rdf:Description>
  </rdf:RDF>
  <inhoudsindicatie xmlns="http://www.rechtspraak.nl/schema/rechtspraak-1.0">
    <para>Verzonnen voorbeeld. Geen rechter heeft deze uitspraak gedaan.</para>
  </inhoudsindicatie>
  <uitspraak xmlns="http://www.rechtspraak.nl/schema/rechtspraak-1.0">
    <section>
      <title>Hoge Raad (verzonnen uitspraak)</title>
      <paragroup>
        <nr>1.</nr>
        <para>Belanghebbende, een taxibedrijf, heeft voor acht auto's teruggaaf van bpm gekregen op grond van artikel 16 van de Wet op de belasting van personenauto's en motorrijwielen 1992 (hierna: de Wet). De Inspecteur heeft de bpm voor drie auto's nageheven, omdat niet bleek dat zij nagenoeg geheel voor taxivervoer waren gebruikt.</para>
      </paragroup>
      <paragroup>
        <nr>2.</nr>
        <para>Het Hof heeft de rittenstaten terzijde gelegd op de enkele grond dat de begin- en eindstanden per dag en niet per rit waren genoteerd. Het middel betoogt terecht dat artikel 16 van de Wet het bewijs niet aan een bepaalde vorm bindt. Het Hof had de staten moeten beoordelen in samenhang met de gegevens van de boordcomputer en de facturen voor het leerlingenvervoer.</para>
      </paragroup>
      <paragroup>
        <nr>3.</nr>
        <para>Het tweede middel stelt dat een van de voertuigen geen personenauto is in de zin van artikel 3 van de Wet, zodat nooit bpm verschuldigd is geworden. Dat vergt een onderzoek van feitelijke aard, waarvoor in cassatie geen plaats is.</para>
      </paragroup>
      <paragroup>
        <nr>4.</nr>
        <para>De Hoge Raad verwijst de zaak. Blijft de naheffing overeind, dan moet de bpm worden berekend met de afschrijving van artikel 10 van de Wet.</para>
      </paragroup>
    </section>
  </uitspraak>
</open-rechtspraak>
