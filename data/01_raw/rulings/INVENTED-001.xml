<?xml version="1.0" encoding="utf-8"?>
<open-rechtspraak>
  <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:dcterms="http://purl.org/dc/terms/">
    <rdf:Description>
      <dcterms:identifier>INVENTED-001</dcterms:identifier>
      <dcterms:type>Uitspraak</dcterms:type>
    </rdf:Description>
  </rdf:RDF>
  <inhoudsindicatie xmlns="http://www.rechtspraak.nl/schema/rechtspraak-1.0">
    <para>Verzonnen voorbeeld. Geen rechter heeft deze uitspraak gedaan.</para>
  </inhoudsindicatie>
  <uitspraak xmlns="http://www.rechtspraak.nl/schema/rechtspraak-1.0">
    <section>
      <title>Rechtbank (verzonnen uitspraak)</title>
      <paragroup>
        <nr>1.</nr>
        <para>Eiseres heeft twee koelhuizen aan weerszijden van een openbare weg, elk met een eigen aansluiting. Haar leverancier heeft de energiebelasting per aansluiting berekend. Zij vraagt teruggaaf van energiebelasting, omdat het tarief daalt naarmate het verbruik stijgt en zij de gebouwen als één geheel ziet.</para>
      </paragroup>
      <paragroup>
        <nr>2.</nr>
        <para>Artikel 47 van de Wet belastingen op milieugrondslag (hierna: Wbm) verstaat onder een aansluiting die van één onroerende zaak. De koelhuizen hebben dezelfde eigenaar, delen een machinekamer en zijn door een leidingtunnel verbonden. Zij horen naar de omstandigheden bij elkaar. De levering van elektriciteit, die artikel 50 van de Wbm belast, vindt dus via één aansluiting plaats, en de schijven van artikel 59 van de Wbm worden eenmaal doorlopen.</para>
      </paragroup>
      <paragroup>
        <nr>3.</nr>
        <para>Daar staat tegenover dat de vermindering van energiebelasting van artikel 63 van de Wbm ook maar eenmaal toekomt. Eiseres heeft dat ter zitting erkend. Voor de stroom van haar zonnepanelen die zij zelf verbruikt, is geen belasting in rekening gebracht.</para>
      </paragroup>
      <paragroup>
        <nr>4.</nr>
        <para>De rechtbank verklaart het beroep gegrond en stelt de teruggaaf van energiebelasting vast op € 14.600.</para>
      </paragroup>
    </section>
  </uitspraak>
</open-rechtspraak>
