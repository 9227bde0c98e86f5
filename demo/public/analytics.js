// Stands in for an analytics tag. The shell runs it only with performance consent, and deletes what it stored on refusal.
document.cookie = 'demo_analytics=1; path=/; max-age=2592000; samesite=lax';
sessionStorage.demo_views = Number(sessionStorage.demo_views ?? 0) + 1;
