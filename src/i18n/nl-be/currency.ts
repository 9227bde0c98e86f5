export const currency = {
  currencyTitle: 'Kies uw valuta',
  currencyText: 'Omgerekende prijzen zijn indicatief. Elke veiling verloopt in haar eigen valuta.',
  currencySearch: 'Valuta zoeken',
  currencyNoMatch: 'Geen valuta gevonden voor uw zoekopdracht.',
  currencySavedOnClose: 'Uw keuze wordt bewaard wanneer u dit venster sluit.',
  currencyClear: 'Selectie wissen',
};
