export const consent = {
  consentPanelText:
    'Choisissez les cookies que nous pouvons utiliser. Vous pouvez changer d’avis ici à tout moment.',
  consentSave: 'Enregistrer mes choix',
  consentPrivacySignal:
    'Votre navigateur demande de ne pas partager vos données\u00a0: cette option reste désactivée, sauf si vous l’activez.',
  C0001: 'Strictement nécessaires',
  C0001Text: 'Ils maintiennent votre connexion et retiennent vos choix. Ils sont toujours actifs.',
  C0002: 'Performance',
  C0002Text: 'Ils mesurent les visites pour nous aider à améliorer le site.',
  C0003: 'Fonctionnels',
  C0003Text: 'Ils adaptent le site à vos préférences d’une visite à l’autre.',
  C0004: 'Ciblage',
  C0004Text:
    'Ils nous permettent, ainsi qu’à nos partenaires, d’afficher des publicités adaptées à vos intérêts.',
};
