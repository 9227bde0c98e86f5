export const common = {
  close: 'Fermer',
  done: 'Terminé',
  retry: 'Réessayer',
  loading: 'Chargement…',
  continue: 'Continuer',
  weChatQrAlt: 'Code QR de notre compte WeChat',
  weChatClose: 'Fermer',
  suggestions: 'Suggestions',
  suggestionsNone: 'Aucune suggestion',
  suggestionsFound_one: '{count} suggestion',
  suggestionsFound_other: '{count} suggestions',
};
