export const consent = {
  consentPanelText: 'Kies welke cookies we mogen gebruiken. U kunt uw keuze hier altijd wijzigen.',
  consentSave: 'Keuzes opslaan',
  consentPrivacySignal:
    'Uw browser vraagt om uw gegevens niet te delen. Dit blijft dus uit, tenzij u het inschakelt.',
  C0001: 'Strikt noodzakelijk',
  C0001Text: 'Deze houden u aangemeld en onthouden uw keuzes. Ze staan altijd aan.',
  C0002: 'Prestaties',
  C0002Text: 'Deze tellen bezoeken, zodat we de website kunnen verbeteren.',
  C0003: 'Functioneel',
  C0003Text: 'Deze stemmen de website van bezoek tot bezoek op u af.',
  C0004: 'Gerichte reclame',
  C0004Text: 'Hiermee tonen wij en onze partners reclame die bij uw interesses past.',
};
