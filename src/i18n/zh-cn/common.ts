export const common = {
  close: '关闭',
  done: '完成',
  retry: '重试',
  loading: '加载中…',
  continue: '继续',
  weChatQrAlt: '我们的微信二维码',
  weChatClose: '关闭',
  suggestions: '搜索建议',
  suggestionsNone: '没有搜索建议',
  suggestionsFound_one: '{count} 条搜索建议',
  suggestionsFound_other: '{count} 条搜索建议',
};
